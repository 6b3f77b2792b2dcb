army: rc-ottoman
points: 1000
general: {name: Sokollu Mehmed Pasha}
battalias:
  - units: [2 x janissaries + 4-stands, 2 x azabs, light-artillery]
  - units: [guard-sipahis, 2 x sipahis]
  - units: [3 x tatars + 3-stands]
