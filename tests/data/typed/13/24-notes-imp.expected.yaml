army: notes-imperial
general: {"name": "Tilly"}
battalias:
  - units: ["2 x arquebus-regiment", "musketeers"]
  - commander: {"name": "Pappenheim"}
    units: ["2 x cuirassiers", "lancers"]
