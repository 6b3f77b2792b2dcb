army: ottoman
battalias:
  - units: [janissaries + guard, 2 x janissaries, azabs]
  - units: [sipahis-of-the-porte, 2 x tartars]
