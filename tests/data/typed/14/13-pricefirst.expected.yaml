army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - units: [imperial-pikemen + large, 2 x imperial-musketeers, medium-gun]
  - units: [2 x cuirassiers, croats]
    commander: {"name": "Pappenheim"}
