army: grand-alliance
general: {"name": "William III"}
battalias:
  - units: [foot-guards + dutch-guards, 2 x line-infantry]
    commander: {"name": "Solms"}
  - units: [2 x heavy-cavalry, dragoons]
    commander: {"name": "Schomberg"}
