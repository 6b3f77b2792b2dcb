army: rc-league
points: 1000
general: {name: Tilly}
battalias:
  - units: [tercio + attached-shot, 3 x pike-and-shot + p2s2, light-artillery]
    commander: {name: Anholt}
  - units: [cuirassiers + 4-stands, reiters, 2 x croats, dragoons]
    commander: {name: Pappenheim}
