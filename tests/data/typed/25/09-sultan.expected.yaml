army: ottoman
points: 500
general: {"name": "Kara Mustafa"}
battalias:
  - units: [2 x feudal-sipahis, gonullu]
  - units: [2 x tufekci-fusiliers, 2 x levy-infantry, medium-gun]
