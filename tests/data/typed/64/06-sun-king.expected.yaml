army: french-1690
points: 700
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry + pike-company, grenadiers + small, medium-gun]
    commander: {name: Marquis de Montal}
  - units: [2 x maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
    commander: {name: Duc de Villeroi}
