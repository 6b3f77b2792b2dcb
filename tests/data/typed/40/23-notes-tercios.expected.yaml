army: notes-imperial
battalias:
  - units: [regiment + large, arquebus-regiment]
  - units: [2 x cuirassiers, lancers]
