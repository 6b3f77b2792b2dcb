army: french-1690
general: {"name": "Luxembourg"}
battalias:
  - units: [foot-guards + pike-company, 2 x line-infantry, line-infantry + steady]
  - units: [maison-du-roi-cavalry, cavalry, dragoons]
