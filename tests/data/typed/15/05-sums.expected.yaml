army: ottoman
battalias:
  - units: [3 x sipahis-of-the-porte]
  - units: [4 x azabs, mortar]
