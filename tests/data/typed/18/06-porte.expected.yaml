# unread: 13
army: ottoman
points: 650
general: {"name": "Kara Mustafa"}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [2 x sipahis-of-the-porte, 2 x tartars]
