army: ottoman
points: 600
general: {name: "Kara Mustafa"}
battalias:
  - units: [2 x sipahis-of-the-porte]
  - units: [janissaries + guard, 2 x janissaries]
  - units: [3 x azabs, medium-gun]
