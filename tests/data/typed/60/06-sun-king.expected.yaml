army: french-1690
points: 750
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks + pike-company, line-infantry + steady, 2 x line-infantry, medium-gun]
    commander: {name: Marquis de Créqui}
  - units: [2 x maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
    commander: {name: Duc du Maine}
