army: ottoman
points: 700
general: {"name": "Kara Mustafa"}
battalias:
  - units: [2 x janissaries, janissaries + guard, heavy-gun]
  - units: [3 x feudal-sipahis]
  - units: [3 x tartars]
