# unread: 12
army: rc-ottoman
points: 1000
general: {name: Suleiman}
battalias:
  - units: [janissaries + 4-stands, janissaries + assault-troops, 2 x azabs]
  - units: [guard-sipahis, 2 x sipahis, tatars + 3-stands]
  - units: [2 x heavy-artillery]
