# unread: 19
army: ottoman
points: 800
general: {name: Kara Mustafa}
battalias:
- units: [2 x janissaries, janissaries + guard, heavy-gun]
- units: [3 x feudal-sipahis]
- units: [2 x tartars]
- units: [3 x azabs]
