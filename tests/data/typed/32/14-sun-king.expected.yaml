army: french-1690
points: 700
general: {name: Marshal Luxembourg}
battalias:
  - commander: {name: Prince de Conti}
    units: [foot-guards + flintlocks + pike-company, 2 x line-infantry, line-infantry + untested, medium-gun]
  - commander: {name: Villeroi}
    units: [2 x maison-du-roi-cavalry, cavalry, dragoons + guard]
