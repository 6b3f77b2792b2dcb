army: french-1690
points: 500
battalias:
  - units: ["2 x foot-guards", "2 x line-infantry"]
  - units: ["2 x dragoons", "medium-gun"]
