army: rc-league
points: 1000
general: {"name": "Tilly"}
battalias:
  - units: [tercio, 2 x pike-and-shot + p2s2]
  - commander: {"name": "Anholt"}
    units: [2 x cuirassiers, croats]
