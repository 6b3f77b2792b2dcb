army: notes-imperial
general: {"name": "Wallenstein"}
battalias:
  - units: [regiment + large, arquebus-regiment]
    commander: {"name": "Aldringen"}
  - units: [2 x cuirassiers, lancers]
    commander: {"name": "Piccolomini"}
