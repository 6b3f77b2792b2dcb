army: ottoman
points: 550
battalias:
  - units: [3 x janissaries, heavy-gun]
  - units: [2 x sipahis-of-the-porte]
  - units: [4 x tartars]
