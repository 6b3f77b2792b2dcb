army: french-1690
points: 650
general: {name: "Marshal Luxembourg"}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry + pike-company, medium-gun]
    commander: {name: "Boufflers"}
  - units: [maison-du-roi-cavalry, 2 x cavalry]
    commander: {name: "Villars"}
