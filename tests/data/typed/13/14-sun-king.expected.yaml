army: french-1690
points: 650
general: {"name": "Marshal Luxembourg", "rating": 9}
battalias:
  - units: ["2 x line-infantry + steady", "grenadiers + small", "light-gun"]
  - units: ["2 x cavalry", "dragoons + guard"]
