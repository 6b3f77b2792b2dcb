army: ecw-new-model
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - units: [2 x cavalry, dragoons]
    commander: {"name": "Henry Ireton"}
  - units: [pikemen + reliable, 2 x musketeers]
    commander: {"persona": "philip-skippon"}
  - units: [2 x ironsides]
    commander: {"persona": "oliver-cromwell"}
