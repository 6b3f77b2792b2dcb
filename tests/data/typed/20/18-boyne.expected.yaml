army: grand-alliance
points: 700
general: {name: "William III"}
battalias:
  - units: [foot-guards + dutch-guards, 2 x line-infantry + flintlocks]
    commander: {name: "Solms"}
  - units: [2 x heavy-cavalry, dragoons]
    commander: {name: "Schomberg"}
