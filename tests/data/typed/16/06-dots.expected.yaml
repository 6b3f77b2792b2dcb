army: french-1690
points: 700
general: {"name": "Luxembourg", "rating": 9}
battalias:
  - units: [foot-guards + flintlocks, 3 x line-infantry, heavy-gun]
  - units: [maison-du-roi-cavalry, 2 x cavalry, dragoons + guard]
