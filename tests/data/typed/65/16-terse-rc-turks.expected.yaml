army: rc-ottoman
points: 1000
battalias:
  - units: [2 x janissaries + 4-stands, 3 x azabs, light-artillery]
  - units: [guard-sipahis, 2 x sipahis, 2 x tatars]
