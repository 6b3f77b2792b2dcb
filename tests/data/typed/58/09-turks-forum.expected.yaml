# unread: 15
army: ottoman
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 3 x janissaries, 2 x heavy-gun]
  - units: [2 x gonullu]
  - units: [3 x tartars, light-cavalry]
