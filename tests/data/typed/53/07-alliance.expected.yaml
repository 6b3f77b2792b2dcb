army: grand-alliance
points: 600
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry + pike-company, line-infantry + untested, light-gun]
    commander: {name: Count Solms}
  - units: [heavy-cavalry, 2 x cavalry, dragoons]
    commander: {name: Ginkel}
