army: ottoman
points: 700
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [3 x azabs]
  - units: [feudal-sipahis + lances, 2 x feudal-sipahis]
  - units: [3 x tartars]
