army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - units: [imperial-pikemen + elite, 2 x imperial-musketeers, medium-gun]
  - units: [3 x cuirassiers, croats]
    commander: {"name": "Pappenheim", "rating": 8}
