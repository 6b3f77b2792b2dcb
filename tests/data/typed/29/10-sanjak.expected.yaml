army: ottoman
points: 700
general: {"name": "Köprülü Fazıl Ahmed"}
battalias:
  - units: [2 x sipahis-of-the-porte]
  - units: [3 x azabs, 2 x medium-gun]
  - units: [3 x light-cavalry]
