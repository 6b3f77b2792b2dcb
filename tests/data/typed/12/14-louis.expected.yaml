army: french-1690
points: 700
battalias:
  - units: ["foot-guards + flintlocks", "3 x line-infantry + pike-company", "medium-gun"]
  - units: ["2 x maison-du-roi-cavalry", "dragoons"]
