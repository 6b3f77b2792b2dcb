army: french-1690
points: 550
general: {name: Marshal Luxembourg}
battalias:
  - units: [foot-guards + flintlocks + pike-company, 3 x line-infantry, grenadiers + small, medium-gun]
    commander: {name: Prince de Conti}
  - units: [2 x maison-du-roi-cavalry, dragoons + guard]
    commander: {name: Villeroi}
