# yaml-language-server: $schema=../../../../schemas/event.schema.json
name: "Example: Siege Weekend"
points: 1000
armies: [ecw-royalist, ecw-parliament, ecw-new-model, ecw-covenanter]
variants: [ecw-cavalry]
share: {horse: {max: 25}}
lift: [guns-per-battalia]
limits:
  - {count: ordnance, scope: battalia, max: 4}
  - {count: [heavy-gun, mortar], min: 2}
  - {count: storming-party, min: 1}
