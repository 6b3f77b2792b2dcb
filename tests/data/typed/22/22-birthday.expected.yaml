army: rc-league
battalias:
  - units: [tercio, 2 x pike-and-shot]
  - units: [2 x cuirassiers, croats]
