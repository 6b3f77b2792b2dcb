army: tyw-imperial
points: 550
general: {"persona": "tilly"}
battalias:
  - units:
      - imperial-pikemen + large
      - 2 x imperial-musketeers
  - units:
      - 2 x cuirassiers
      - croats
    commander: {"name": "Pappenheim"}
