army: rc-ottoman
points: 1000
battalias:
  - units: [janissaries + 4-stands + assault-troops, janissaries, 3 x azabs, light-artillery]
  - units: [guard-sipahis, 2 x sipahis + 4-stands]
  - units: [2 x tatars + 3-stands, sipahis]
