army: rc-league
points: 1000
general: {name: Tilly}
battalias:
  - units: [tercio + attached-shot, 2 x pike-and-shot + p2s2, musketeers + 4-stands, light-artillery]
    commander: {name: Aldringen}
  - units: [2 x cuirassiers, reiters, croats + 3-stands]
    commander: {name: Pappenheim}
