army: rc-league
battalias:
  - units: [3 x pike-and-shot, light-artillery]
  - units: [2 x reiters, pistol-lancers]
