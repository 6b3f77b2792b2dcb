army: rc-league
battalias:
  - units: [2 x tercio, 2 x musketeers]
  - units: [2 x reiters, dragoons]
  - units: [2 x heavy-artillery]
