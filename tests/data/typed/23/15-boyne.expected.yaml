army: grand-alliance
general: {"name": "William III"}
battalias:
  - units: [2 x foot-guards + dutch-guards, line-infantry]
    commander: {"name": "Count Solms"}
  - units: [heavy-cavalry, cavalry, dragoons]
    commander: {"name": "Ginkel"}
