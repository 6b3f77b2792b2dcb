army: grand-alliance
points: 650
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry, line-infantry + untested, 2 x light-gun]
    commander: {name: Count Solms}
  - units: [heavy-cavalry, 2 x cavalry, dragoons]
    commander: {name: Ginkel}
