army: french-1690
points: 650
general: {"name": "Luxembourg"}
battalias:
  - commander: {"name": "Boufflers"}
    units: [foot-guards, 3 x line-infantry + pike-company]
  - units: [2 x maison-du-roi-cavalry, dragoons]
