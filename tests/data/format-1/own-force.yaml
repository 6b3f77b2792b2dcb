format: 1
army: list.yaml
general: {persona: newcastle}
battalias:
  - units: [{unit: whitecoats, options: large, colours: northern-foot}, 2 x musketeers, dragoons]
