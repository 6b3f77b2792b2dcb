# unread: 13
army: ottoman
points: 750
general: {name: Kara Mustafa}
battalias:
  - units: [3 x janissaries, janissaries + guard, heavy-gun]
  - units: [3 x feudal-sipahis]
  - units: [medium-gun]
  - units: [3 x tartars]
