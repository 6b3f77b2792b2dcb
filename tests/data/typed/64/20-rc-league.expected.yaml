army: rc-league
points: 1000
general: {name: Tilly}
battalias:
  - units: [tercio + p4s4, 2 x pike-and-shot + p2s2, musketeers, light-artillery]
    commander: {name: Anholt}
  - units: [cuirassiers + 4-stands, reiters, 2 x croats + 3-stands]
    commander: {name: Pappenheim}
