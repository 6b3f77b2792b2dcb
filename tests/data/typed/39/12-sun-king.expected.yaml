army: french-1690
general: {"name": "Marshal Luxembourg", "rating": 9}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry + pike-company]
  - units: [maison-du-roi-cavalry, 2 x cavalry]
