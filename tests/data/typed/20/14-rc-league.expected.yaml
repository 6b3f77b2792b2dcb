army: rc-league
points: 1000
general: {name: "Tilly"}
battalias:
  - units: [tercio, 2 x pike-and-shot]
  - units: [2 x cuirassiers, croats]
