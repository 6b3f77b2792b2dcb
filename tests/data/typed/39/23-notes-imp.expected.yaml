# unread: 6
army: notes-imperial
battalias:
  - units: [2 x regiment, forlorn-hope]
  - units: [2 x cuirassiers, croats]
