army: rc-league
battalias:
  - units: [2 x reiters, dragoons]
  - units: [3 x pike-and-shot, musketeers + 4-stands]
  - units: [2 x cuirassiers]
