army: french-1690
points: 550
general: {"name": "Catinat"}
battalias:
  - units: [2 x line-infantry + pike-company, grenadiers + small, light-gun]
  - units: [2 x cavalry, dragoons + guard]
