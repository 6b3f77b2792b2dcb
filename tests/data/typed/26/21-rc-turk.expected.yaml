army: rc-ottoman
battalias:
  - units: [2 x janissaries, 2 x azabs]
  - units: [2 x sipahis + 4-stands, tatars]
