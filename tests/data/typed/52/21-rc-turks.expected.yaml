army: rc-ottoman
points: 1000
battalias:
  - units: [2 x janissaries + 4-stands, 2 x azabs, skirmishing-shot]
  - units: [guard-sipahis, 2 x sipahis + 4-stands]
  - units: [sipahis, 2 x tatars + 3-stands]
