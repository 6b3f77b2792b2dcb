army: tyw-imperial
points: 650
general: {"persona": "wallenstein"}
battalias:
  - units: [2 x cuirassiers, harquebusiers]
    commander: {"name": "Piccolomini"}
  - units: [imperial-pikemen, 2 x imperial-musketeers, medium-gun]
    commander: {"name": "Colloredo"}
