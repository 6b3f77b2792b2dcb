army: rc-ottoman
battalias:
  - units: [2 x janissaries + 4-stands, janissaries + assault-troops, 2 x azabs]
  - units: [2 x sipahis, 2 x tatars + 3-stands]
  - units: [guard-sipahis, sipahis + 5-stands]
