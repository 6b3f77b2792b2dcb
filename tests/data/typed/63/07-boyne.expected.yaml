army: grand-alliance
points: 700
general: {name: William III, rating: 9}
battalias:
  - units: [2 x foot-guards + dutch-guards + flintlocks, grenadiers, light-gun]
    commander: {name: Count Solms}
  - units: [2 x line-infantry + pike-company, line-infantry + untested]
    commander: {name: Sir John Hanmer}
  - units: [heavy-cavalry, 2 x cavalry, dragoons]
    commander: {name: Ginkel}
