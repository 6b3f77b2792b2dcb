army: rc-ottoman
battalias:
  - units: [2 x janissaries + 4-stands, 2 x azabs]
  - units: [guard-sipahis, 2 x sipahis, tatars]
