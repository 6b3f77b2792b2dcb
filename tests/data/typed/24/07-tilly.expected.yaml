army: tyw-imperial
points: 700
general: {"persona": "tilly"}
battalias:
  - commander: {"name": "Pappenheim"}
    units: [3 x cuirassiers, croats]
  - commander: {"name": "Furstenberg"}
    units: [2 x imperial-pikemen + large, 4 x imperial-musketeers]
