army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - commander: {"name": "Pappenheim"}
    units: [3 x cuirassiers, croats]
  - units: [imperial-pikemen + large, 2 x imperial-musketeers]
