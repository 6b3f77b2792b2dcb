army: grand-alliance
points: 750
general: {name: William III}
battalias:
  - commander: {name: Count Solms}
    units: [foot-guards + dutch-guards + flintlocks, grenadiers, light-gun]
  - commander: {name: Hugh Mackay}
    units: [3 x line-infantry + pike-company, medium-gun]
  - commander: {name: Ginkel}
    units: [2 x heavy-cavalry, dragoons]
