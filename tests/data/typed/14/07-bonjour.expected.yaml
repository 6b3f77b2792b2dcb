army: french-1690
points: 600
general: {"name": "Maréchal de Luxembourg"}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry + pike-company]
  - units: [2 x maison-du-roi-cavalry, dragoons + guard]
