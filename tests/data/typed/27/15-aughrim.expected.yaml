army: grand-alliance
points: 550
general: {"name": "Ginkel", "rating": 8}
battalias:
  - commander: {"name": "Hugh Mackay"}
    units: [3 x line-infantry, grenadiers]
  - commander: {"name": "Ruvigny"}
    units: [2 x cavalry, dragoons]
