# unread: 10
army: ottoman
points: 600
general: {name: kara mustafa}
battalias:
  - units: [janissaries + guard, 3 x janissaries, heavy-gun]
  - units: [gonullu]
  - units: [3 x tartars]
