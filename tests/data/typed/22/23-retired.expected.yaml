army: notes-swedish
points: 400
battalias:
  - units: [2 x regiment, forlorn-hope]
  - units: [2 x cuirassiers, dragoons + muskets]
