army: grand-alliance
battalias:
  - units: [3 x line-infantry + flintlocks, grenadiers, light-gun]
  - units: [3 x cavalry]
