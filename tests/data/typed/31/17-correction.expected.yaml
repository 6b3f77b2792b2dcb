army: french-1690
battalias:
  - units: [4 x line-infantry + untested, grenadiers + small]
  - units: [2 x dragoons, cavalry]
