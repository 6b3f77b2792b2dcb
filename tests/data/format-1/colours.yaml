format: 1
colours:
  - {id: northern-foot, name: Northern Foot, field: red, device: {kind: cross, tincture: white}, system: company}
