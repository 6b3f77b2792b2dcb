army: ottoman
battalias:
  - units: [3 x janissaries, heavy-gun]
  - units: [3 x feudal-sipahis]
  - units: [3 x tartars]
