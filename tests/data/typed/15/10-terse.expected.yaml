army: french-1690
battalias:
  - units: [4 x line-infantry, grenadiers + small]
  - units: [3 x cavalry]
  - units: [2 x medium-gun, heavy-gun]
