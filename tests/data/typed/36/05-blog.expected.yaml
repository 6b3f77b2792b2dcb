army: ottoman
points: 550
general: {"name": "Kara Mustafa"}
battalias:
  - units: ["2 x sipahis-of-the-porte", "gonullu"]
  - units: ["janissaries + guard", "2 x tufekci-fusiliers", "mortar"]
