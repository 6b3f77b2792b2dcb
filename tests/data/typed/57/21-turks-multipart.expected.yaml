army: rc-ottoman
points: 1000
general: {name: Suleiman the Magnificent}
battalias:
  - units: [2 x janissaries + assault-troops, 3 x azabs]
  - units: [guard-sipahis, 2 x sipahis + 4-stands, 2 x tatars]
