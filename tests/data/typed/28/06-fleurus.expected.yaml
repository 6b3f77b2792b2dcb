army: french-1690
general: {"name": "Marshal Luxembourg"}
battalias:
  - commander: {"name": "Duc de Choiseul"}
    units: [2 x maison-du-roi-cavalry, dragoons]
  - units: [foot-guards, 2 x line-infantry + pike-company, medium-gun]
