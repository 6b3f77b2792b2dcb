army: rc-league
battalias:
  - units: ["2 x tercio", "musketeers + 4-stands"]
  - units: ["2 x cuirassiers", "croats"]
