army: rc-league
points: 1000
battalias:
  - units: [2 x pike-and-shot, tercio]
  - units: [2 x cuirassiers, croats]
