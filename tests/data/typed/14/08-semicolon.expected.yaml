army: grand-alliance
battalias:
  - units: [foot-guards + dutch-guards, 2 x line-infantry + flintlocks + grenades, medium-gun]
  - units: [2 x heavy-cavalry, dragoons]
