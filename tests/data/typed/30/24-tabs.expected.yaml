army: notes-imperial
battalias:
  - units: [regiment + large, arquebus-regiment, forlorn-hope]
  - units: [2 x cuirassiers, croats]
