army: ottoman
general: {"name": "Kara Mustafa", "rating": 7}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [3 x feudal-sipahis]
  - units: [3 x tartars]
