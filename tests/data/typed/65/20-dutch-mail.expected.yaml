army: grand-alliance
points: 650
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, 3 x line-infantry + pike-company, grenadiers, medium-gun]
    commander: {name: Count Solms}
  - units: [2 x heavy-cavalry, dragoons]
    commander: {name: Ginkel}
