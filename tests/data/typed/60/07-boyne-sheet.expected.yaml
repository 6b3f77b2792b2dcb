army: grand-alliance
points: 650
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, grenadiers, line-infantry + flintlocks]
    commander: {name: Count Solms}
  - units: [3 x line-infantry + pike-company, light-gun]
    commander: {name: Sir John Hanmer}
  - units: [heavy-cavalry, 2 x cavalry, dragoons]
    commander: {name: Ginkel}
