army: rc-league
points: 900
battalias:
  - {"units": ["2 x tercio", "musketeers", "heavy-artillery"]}
  - {"units": ["cuirassiers + 4-stands", "2 x croats"]}
