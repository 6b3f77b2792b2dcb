army: grand-alliance
points: 750
general: {name: William III}
battalias:
- commander: {name: Count Solms}
  units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry + flintlocks, medium-gun]
- commander: {name: Hugh Mackay}
  units: [2 x line-infantry + pike-company + untested, grenadiers]
- commander: {name: Ginkel}
  units: [heavy-cavalry, 2 x cavalry, dragoons]
