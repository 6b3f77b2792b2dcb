army: ottoman
battalias:
  - units: [3 x azabs, mortar]
  - units: [3 x gonullu]
  - units: [2 x sipahis-of-the-porte]
