# unread: 12
army: ottoman
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [3 x feudal-sipahis]
  - units: [3 x tartars]
