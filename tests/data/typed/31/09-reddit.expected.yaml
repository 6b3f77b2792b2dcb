army: ottoman
points: 500
battalias:
  - units: [janissaries + guard, 2 x janissaries]
  - units: [feudal-sipahis + lances, 2 x feudal-sipahis]
  - units: [4 x azabs, mortar]
