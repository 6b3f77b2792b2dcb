army: french-1690
points: 650
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks, 2 x line-infantry + pike-company + steady, line-infantry + untested, medium-gun]
    commander: {name: Prince de Conti}
  - units: [maison-du-roi-cavalry, 2 x cavalry, dragoons]
    commander: {name: Duc de Villeroi}
