army: notes-imperial
battalias:
  - units: [2 x cuirassiers, dragoons]
  - units: [2 x arquebus-regiment, forlorn-hope]
