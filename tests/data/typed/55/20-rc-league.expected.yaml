army: rc-league
points: 1200
general: {name: Tilly}
battalias:
- commander: {name: Anholt}
  units: [tercio + attached-shot, 2 x pike-and-shot + p2s2, musketeers + 4-stands, light-artillery]
- commander: {name: Erwitte}
  units: [2 x cuirassiers, reiters + 5-stands, croats]
