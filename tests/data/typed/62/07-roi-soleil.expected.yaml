army: french-1690
points: 700
general: {name: Maréchal de Luxembourg}
battalias:
  - units: [2 x maison-du-roi-cavalry, dragoons + guard]
    commander: {name: Duc de Villeroi}
  - units: [foot-guards + flintlocks + pike-company, 3 x line-infantry, grenadiers, heavy-gun]
    commander: {name: Prince de Conti}
