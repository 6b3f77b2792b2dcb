army: french-1690
general: {"name": "Boufflers", "rating": 8}
battalias:
  - units: [grenadiers, 2 x line-infantry + steady, light-gun]
  - units: [2 x cavalry, dragoons + guard]
