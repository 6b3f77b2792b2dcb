army: ecw-new-model
points: 700
general: {"persona": "sir-thomas-fairfax"}
battalias:
  - commander: {"persona": "philip-skippon"}
    units: ["pikemen + large", "3 x musketeers"]
  - commander: {"persona": "oliver-cromwell"}
    units: ["2 x ironsides", "cavalry"]
