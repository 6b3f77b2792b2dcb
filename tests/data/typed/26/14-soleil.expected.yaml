army: french-1690
points: 600
general: {"name": "Luxembourg", "rating": 9}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry + pike-company]
  - units: [maison-du-roi-cavalry, 2 x dragoons]
