army: ottoman
points: 700
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [2 x sipahis-of-the-porte]
  - units: [3 x tartars]
