# unread: 7
army: notes-imperial
battalias:
  - units: [2 x regiment + large, musketeers]
  - units: [cuirassiers, croats]
