# unread: 13
army: ottoman
general: {name: Kara Mustafa}
battalias:
  - units: [janissaries + guard, 2 x janissaries, heavy-gun]
  - units: [2 x gonullu]
  - units: [3 x tartars]
  - units: [3 x azabs, mortar]
