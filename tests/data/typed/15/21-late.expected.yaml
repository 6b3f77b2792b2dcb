army: notes-imperial
points: 400
battalias:
  - units: [2 x regiment + more-pikes, forlorn-hope]
  - units: [cuirassiers + large, croats]
