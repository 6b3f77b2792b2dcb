army: french-1690
points: 650
general: {name: "Marshal Luxembourg"}
battalias:
  - commander: {name: "Prince de Conti", rating: 9}
    units:
      - foot-guards + flintlocks
      - line-infantry + pike-company
      - line-infantry + steady
      - grenadiers + small
      - medium-gun
  - commander: {name: "Duc de Villeroi", rating: 8}
    units:
      - maison-du-roi-cavalry
      - 2 x cavalry
      - dragoons + guard
