army: grand-alliance
points: 600
general: {name: "William III"}
battalias:
  - units: [foot-guards + dutch-guards, 2 x line-infantry + flintlocks]
    commander: {name: "Count Solms"}
  - units: [2 x cavalry, dragoons + guard]
    commander: {name: "Ginkel"}
