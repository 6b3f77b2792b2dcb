army: tyw-imperial
points: 750
general: {"persona": "tilly"}
battalias:
  - commander: {"name": "Fürstenberg"}
    units: [2 x imperial-pikemen + large, 4 x imperial-musketeers]
  - commander: {"name": "Pappenheim"}
    units: [3 x cuirassiers, croats]
