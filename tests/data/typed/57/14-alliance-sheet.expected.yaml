army: grand-alliance
points: 700
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry + pike-company, line-infantry + untested, 2 x light-gun]
    commander: {name: Count Solms}
  - units: [2 x heavy-cavalry, dragoons]
    commander: {name: Ginkel}
