army: rc-ottoman
points: 1000
battalias:
  - units: [2 x janissaries + 4-stands, 2 x azabs]
  - units: [guard-sipahis, 2 x tatars]
