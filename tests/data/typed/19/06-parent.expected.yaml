army: ottoman
battalias:
  - units: [3 x janissaries, 2 x azabs, mortar]
  - units: [2 x feudal-sipahis, gonullu]
