army: grand-alliance
points: 800
general: {"name": "Waldeck", "rating": 8}
battalias:
  - units: [foot-guards + flintlocks + grenades, 2 x line-infantry]
    commander: {"name": "Marlborough", "rating": 8}
  - units: [3 x line-infantry + untested, light-gun]
  - units: [heavy-cavalry, 2 x cavalry]
