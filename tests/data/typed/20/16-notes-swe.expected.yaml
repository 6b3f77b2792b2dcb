army: notes-swedish
battalias:
  - units: [2 x regiment, forlorn-hope]
  - units: [2 x cuirassiers, dragoons + muskets]
