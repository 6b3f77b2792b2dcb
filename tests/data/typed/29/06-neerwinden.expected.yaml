army: french-1690
points: 800
general: {"name": "Catinat"}
battalias:
  - units: [2 x line-infantry + steady, grenadiers, light-gun]
  - units: [2 x cavalry, dragoons + guard]
