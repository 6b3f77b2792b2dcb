army: rc-league
points: 1000
battalias:
  - units:
      - tercio + p4s4
      - 2 x pike-and-shot
  - units:
      - cuirassiers + 4-stands
      - 2 x croats
