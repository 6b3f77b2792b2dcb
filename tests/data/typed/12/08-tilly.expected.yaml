army: tyw-imperial
general: {"persona": "tilly"}
battalias:
  - units: ["2 x imperial-pikemen + large", "4 x imperial-musketeers"]
  - commander: {"name": "Pappenheim"}
    units: ["3 x cuirassiers", "croats"]
