army: tyw-imperial
points: 700
general: {"persona": "wallenstein"}
battalias:
  - units: [2 x imperial-pikemen + large, 4 x imperial-musketeers]
  - units: [2 x cuirassiers, croats]
    commander: {"name": "Pappenheim"}
