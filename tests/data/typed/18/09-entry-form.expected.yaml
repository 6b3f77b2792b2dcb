army: french-1690
points: 600
general: {"name": "Marshal Luxembourg"}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry, medium-gun]
    commander: {"name": "Boufflers"}
  - units: [maison-du-roi-cavalry, 2 x cavalry]
    commander: {"name": "Villars"}
