army: french-1690
points: 800
general: {"name": "Marshal Luxembourg"}
battalias:
  - units:
      - foot-guards + flintlocks
      - 2 x line-infantry + pike-company
  - units:
      - maison-du-roi-cavalry
      - dragoons + guard
