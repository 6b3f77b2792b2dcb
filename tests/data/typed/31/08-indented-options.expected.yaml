army: grand-alliance
battalias:
  - units: [2 x line-infantry + flintlocks + grenades, grenadiers, light-gun]
  - units: [2 x heavy-cavalry, dragoons]
