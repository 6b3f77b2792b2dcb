army: french-1690
battalias:
  - units: [3 x line-infantry + flintlocks, grenadiers, medium-gun]
  - units: [3 x cavalry, dragoons]
