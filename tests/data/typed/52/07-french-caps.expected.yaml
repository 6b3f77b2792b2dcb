army: french-1690
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry + pike-company, medium-gun]
  - units: [maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
