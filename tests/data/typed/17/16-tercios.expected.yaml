army: notes-imperial
general: {"name": "Tilly"}
battalias:
  - units: [regiment + large, arquebus-regiment, musketeers]
  - units: [2 x cuirassiers, lancers, croats]
