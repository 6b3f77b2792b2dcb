army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - commander: {"name": "Pappenheim"}
    units:
      - 2 x cuirassiers
      - croats
  - commander: {"name": "Aldringen"}
    units:
      - 2 x imperial-pikemen + large
      - 4 x imperial-musketeers
