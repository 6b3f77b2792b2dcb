army: rc-league
points: 1000
general: {name: Count Tilly}
battalias:
  - units: [tercio + attached-shot, 2 x pike-and-shot + p2s2, musketeers + 4-stands, light-artillery]
    commander: {name: Anholt}
  - units: [2 x cuirassiers, reiters + 5-stands, croats]
    commander: {name: Pappenheim}
