army: french-1690
points: 700
general: {name: "Marshal Luxembourg", rating: 8}
battalias:
  - commander: {name: "Prince de Conti"}
    units:
      - foot-guards + flintlocks + pike-company
      - line-infantry + steady
      - line-infantry
      - medium-gun
  - commander: {name: "Duc de Villeroi"}
    units:
      - maison-du-roi-cavalry
      - 2 x cavalry
      - dragoons + guard
