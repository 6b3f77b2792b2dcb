army: tyw-imperial
points: 600
general: {"persona": "wallenstein"}
battalias:
  - units: [2 x imperial-pikemen, 4 x imperial-musketeers]
    commander: {"name": "Gallas"}
  - units: [2 x harquebusiers, hussars]
    commander: {"name": "Holk"}
