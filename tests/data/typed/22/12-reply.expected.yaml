army: grand-alliance
points: 500
battalias:
  - units: [foot-guards + dutch-guards, 2 x line-infantry + flintlocks]
  - units: [2 x cavalry, dragoons]
