army: ecw-new-model
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - units: [pikemen + reliable, 3 x musketeers]
    commander: {"persona": "philip-skippon"}
  - units: [2 x ironsides, dragoons]
    commander: {"persona": "oliver-cromwell"}
