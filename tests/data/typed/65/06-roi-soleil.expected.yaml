army: french-1690
points: 700
general: {name: Maréchal de Luxembourg, rating: 9}
battalias:
  - units: [foot-guards + flintlocks + pike-company, line-infantry + steady, 2 x line-infantry, heavy-gun]
    commander: {name: Prince de Conti}
  - units: [2 x maison-du-roi-cavalry, dragoons + guard, cavalry]
    commander: {name: Duc de Villeroy}
