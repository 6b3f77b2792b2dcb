army: grand-alliance
points: 650
general: {name: William III}
battalias:
  - units: [2 x foot-guards + dutch-guards + flintlocks, 2 x line-infantry + pike-company, line-infantry + untested, light-gun]
    commander: {name: Count Solms}
  - units: [heavy-cavalry, 2 x cavalry, dragoons + guard]
    commander: {name: Godert de Ginkel}
