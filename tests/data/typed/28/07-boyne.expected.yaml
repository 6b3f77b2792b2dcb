army: grand-alliance
points: 650
general: {"name": "William III"}
battalias:
  - commander: {"name": "Count Solms"}
    units: [2 x foot-guards + dutch-guards, line-infantry + flintlocks]
  - commander: {"name": "Ginkel"}
    units: [2 x cavalry, dragoons]
