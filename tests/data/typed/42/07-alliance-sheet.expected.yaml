army: grand-alliance
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry + pike-company, light-gun]
    commander: {name: Count Solms}
  - units: [2 x line-infantry + flintlocks, line-infantry + untested, grenadiers]
    commander: {name: Earl of Marlborough}
  - units: [heavy-cavalry, 2 x cavalry, dragoons]
    commander: {name: Godard de Ginkel}
