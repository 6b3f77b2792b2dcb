army: french-1690
points: 800
general: {name: Marshal Luxembourg}
battalias:
  - commander: {name: Boufflers}
    units: [foot-guards + flintlocks, 3 x line-infantry, medium-gun]
  - commander: {name: Villars}
    units: [2 x maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
