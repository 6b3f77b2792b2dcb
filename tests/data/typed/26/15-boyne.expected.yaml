army: grand-alliance
general: {"name": "William III"}
battalias:
  - commander: {"name": "Solms"}
    units: [foot-guards + dutch-guards, 2 x line-infantry + flintlocks, medium-gun]
  - commander: {"name": "Ginkel"}
    units: [heavy-cavalry, 2 x cavalry]
