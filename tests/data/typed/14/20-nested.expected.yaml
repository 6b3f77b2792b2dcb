army: notes-swedish
points: 450
battalias:
  - units: [2 x regiment + more-shot, forlorn-hope]
  - units: [2 x cuirassiers, dragoons + muskets]
