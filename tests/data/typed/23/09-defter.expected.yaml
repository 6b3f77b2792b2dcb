army: ottoman
battalias:
  - units: [2 x janissaries + guard, janissaries, heavy-gun]
  - units: [2 x sipahis-of-the-porte]
  - units: [3 x tartars]
