# yaml-language-server: $schema=../../../../schemas/event.schema.json
name: "Example: Siege Weekend"
about: Two days of guns and storming parties. The club provides the walls and earthworks.
rounds: 4
scoring: {win: 2, draw: 1, loss: 0}
points: 1000
armies: [ecw-royalist, ecw-parliament, ecw-new-model, ecw-covenanter]
variants: [ecw-cavalry]
share: {horse: {max: 25}}
lift: [guns-per-battalia]
limits:
  - {count: ordnance, scope: battalia, max: 4}
  - {count: [heavy-gun, mortar], min: 2}
  - {count: storming-party, min: 1}
