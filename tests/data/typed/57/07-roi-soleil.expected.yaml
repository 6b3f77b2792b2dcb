army: french-1690
points: 650
general: {name: Maréchal de Luxembourg}
battalias:
  - units: [foot-guards + flintlocks + pike-company, 3 x line-infantry, grenadiers, medium-gun]
    commander: {name: Prince de Conti}
  - units: [2 x maison-du-roi-cavalry, dragoons + guard]
    commander: {name: Villars}
