army: ecw-new-model
points: 750
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - units: [2 x ironsides]
    commander: {"persona": "oliver-cromwell"}
  - units: [pikemen, 2 x musketeers, commanded-shotte]
    commander: {"persona": "philip-skippon"}
  - units: [cavalry, dragoons]
    commander: {"name": "Henry Ireton"}
