# unread: 10
army: rc-league
points: 1000
battalias:
  - units: [tercio, 2 x pike-and-shot, light-artillery]
  - units: [cuirassiers + 4-stands, reiters, croats]
