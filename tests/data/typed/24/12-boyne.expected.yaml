army: grand-alliance
general: {"name": "William III"}
battalias:
  - commander: {"name": "Solms"}
    units: [foot-guards + dutch-guards, 3 x line-infantry + flintlocks]
  - commander: {"name": "Schomberg"}
    units: [2 x cavalry, dragoons]
