army: rc-league
battalias:
  - units: [tercio + p4s4, 2 x pike-and-shot]
  - units: [2 x cuirassiers, reiters + 5-stands]
