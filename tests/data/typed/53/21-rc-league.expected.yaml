army: rc-league
points: 1000
general: {name: Tilly}
battalias:
  - units: [tercio + attached-shot, 2 x pike-and-shot + p2s2, musketeers]
    commander: {name: Anholt}
  - units: [2 x cuirassiers, reiters, croats + 3-stands]
    commander: {name: Cronberg}
