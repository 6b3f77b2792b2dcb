army: tyw-imperial
general: {"persona": "wallenstein"}
battalias:
  - units: [2 x imperial-pikemen, 3 x imperial-musketeers]
    commander: {"name": "Colloredo"}
  - units: [2 x cuirassiers, harquebusiers, croats]
    commander: {"name": "Pappenheim"}
