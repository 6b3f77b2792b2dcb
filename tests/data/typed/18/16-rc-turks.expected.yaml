army: rc-ottoman
battalias:
  - units: [2 x sipahis, tatars + 3-stands]
  - units: [janissaries + 4-stands, azabs, light-artillery]
