army: rc-league
points: 1000
general: {name: Tilly}
battalias:
  - units: [tercio + attached-shot, 2 x pike-and-shot + p2s2, light-artillery]
  - units: [2 x cuirassiers + 4-stands, croats]
