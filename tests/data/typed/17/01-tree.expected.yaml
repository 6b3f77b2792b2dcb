army: tyw-imperial
points: 650
general: {"persona": "wallenstein"}
battalias:
  - units: [2 x imperial-pikemen, 3 x imperial-musketeers]
    commander: {"name": "Colloredo"}
  - units: [cuirassiers + lifeguard, 2 x harquebusiers]
    commander: {"name": "Piccolomini"}
  - units: [2 x croats, hussars]
    commander: {"name": "Isolani"}
