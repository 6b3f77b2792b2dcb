army: ottoman
general: {"name": "Kara Mustafa"}
battalias:
  - units: [3 x azabs, mortar]
  - units: [2 x sipahis-of-the-porte]
  - units: [2 x gonullu]
  - units: [2 x levy-infantry]
