army: grand-alliance
points: 650
general: {name: William III}
battalias:
  - commander: {name: Count Solms, rating: 8}
    units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry + pike-company, grenadiers, light-gun]
  - commander: {name: Ginkel, rating: 8}
    units: [heavy-cavalry, 2 x cavalry, dragoons]
