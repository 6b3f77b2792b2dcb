army: rc-league
points: 900
battalias:
  - units: [tercio, tercio + attached-shot, heavy-artillery]
  - units: [cuirassiers + 4-stands, croats]
