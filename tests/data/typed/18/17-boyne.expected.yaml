army: grand-alliance
points: 650
general: {"name": "William III"}
battalias:
  - units: [foot-guards + dutch-guards, line-infantry + pike-company, line-infantry + flintlocks + grenades]
    commander: {"name": "Solms"}
  - units: [heavy-cavalry, dragoons]
    commander: {"name": "Ginkel"}
