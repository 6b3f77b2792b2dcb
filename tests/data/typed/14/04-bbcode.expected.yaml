army: ottoman
points: 650
general: {"name": "Kara Mustafa"}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [3 x tartars]
