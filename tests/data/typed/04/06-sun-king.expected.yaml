army: french-1690
general: {name: "Marshal Luxembourg", rating: 9}
battalias:
  - commander: {name: "Prince de Conti"}
    units:
      - foot-guards + flintlocks
      - 3 x line-infantry + pike-company
      - heavy-gun
  - commander: {name: "Villeroi"}
    units:
      - 2 x maison-du-roi-cavalry
      - dragoons + guard
