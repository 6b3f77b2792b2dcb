army: french-1690
battalias:
  - units: [foot-guards, 3 x line-infantry]
  - units: [2 x maison-du-roi-cavalry, dragoons]
