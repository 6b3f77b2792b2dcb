# unread: 9
army: rc-league
general: {"name": "Tilly"}
battalias:
  - units: [tercio, 2 x pike-and-shot]
  - units: [2 x cuirassiers, croats]
