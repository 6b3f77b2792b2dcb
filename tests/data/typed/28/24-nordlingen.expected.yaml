# unread: 7
army: notes-imperial
points: 500
battalias:
  - units: [regiment + large, arquebus-regiment, musketeers]
  - units: [2 x cuirassiers, lancers]
