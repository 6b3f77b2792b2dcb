army: rc-league
battalias:
  - units: [2 x cuirassiers, croats]
  - units: [2 x tercio, musketeers, heavy-artillery]
