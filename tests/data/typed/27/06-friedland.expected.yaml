army: tyw-imperial
points: 650
general: {"persona": "wallenstein"}
battalias:
  - commander: {"name": "Gallas"}
    units: [2 x imperial-pikemen, 3 x imperial-musketeers, medium-gun]
  - commander: {"name": "Isolani"}
    units: [2 x croats, hussars]
