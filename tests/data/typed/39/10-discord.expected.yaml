army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - units: [3 x cuirassiers, croats]
    commander: {"name": "Pappenheim"}
  - units: [2 x imperial-pikemen + large, 4 x imperial-musketeers]
