army: rc-ottoman
points: 1000
battalias:
  - units: [janissaries + 4-stands + assault-troops, janissaries, 3 x azabs]
  - units: [2 x sipahis, 2 x tatars + 4-stands]
  - units: [guard-sipahis, sipahis]
  - units: [2 x heavy-artillery]
