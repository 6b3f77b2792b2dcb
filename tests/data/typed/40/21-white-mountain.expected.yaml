army: rc-league
general: {"name": "Tilly"}
battalias:
  - units: [2 x pike-and-shot + p2s2, musketeers]
  - units: [2 x reiters + 5-stands, dragoons]
