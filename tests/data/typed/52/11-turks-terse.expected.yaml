army: ottoman
points: 700
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [3 x azabs]
  - units: [3 x feudal-sipahis]
  - units: [3 x tartars]
