army: french-1690
points: 750
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks + pike-company, 3 x line-infantry + pike-company, grenadiers + small, medium-gun]
    commander: {name: Prince de Conti}
  - units: [2 x maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
    commander: {name: Duc de Villeroi}
