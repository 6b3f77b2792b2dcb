army: ecw-new-model
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - units: [2 x ironsides, cavalry]
    commander: {"persona": "oliver-cromwell"}
  - units: [pikemen, 3 x musketeers]
    commander: {"persona": "philip-skippon"}
