army: rc-league
points: 1000
battalias:
  - units:
      - 2 x tercio
      - musketeers + 4-stands
  - units:
      - cuirassiers + 4-stands
      - 2 x croats
