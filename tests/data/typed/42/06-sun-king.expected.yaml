army: french-1690
points: 750
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks + pike-company, 3 x line-infantry, grenadiers + small, medium-gun]
    commander: {name: Duc de Villeroy}
  - units: [maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
    commander: {name: Duc du Maine}
