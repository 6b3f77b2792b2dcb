# unread: 8
army: ottoman
points: 700
battalias:
  - units: [2 x janissaries, janissaries + guard, heavy-gun]
  - units: [2 x gonullu]
  - units: [3 x tartars]
