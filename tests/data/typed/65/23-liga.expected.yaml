army: rc-league
points: 1000
battalias:
  - units: [tercio + attached-shot, 3 x pike-and-shot, musketeers + 4-stands, light-artillery]
  - units: [2 x cuirassiers, reiters, 2 x croats]
