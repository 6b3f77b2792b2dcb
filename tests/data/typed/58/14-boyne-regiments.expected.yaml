army: grand-alliance
general: {name: William III}
battalias:
  - units: [foot-guards + dutch-guards + flintlocks, 2 x line-infantry + pike-company, grenadiers, light-gun]
    commander: {name: Count Solms}
  - units: [heavy-cavalry, 2 x cavalry, dragoons + guard]
    commander: {name: Duke of Schomberg}
