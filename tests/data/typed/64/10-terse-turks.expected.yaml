army: ottoman
points: 750
general: {name: Kara Mustafa, rating: 8}
battalias:
  - units: [janissaries + guard, 2 x janissaries, 2 x heavy-gun]
  - units: [3 x sipahis-of-the-porte]
  - units: [3 x tartars]
  - units: [2 x azabs, light-gun]
