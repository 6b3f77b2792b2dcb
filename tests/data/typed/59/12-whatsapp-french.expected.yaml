army: french-1690
points: 600
general: {name: "Marshal Luxembourg"}
battalias:
  - commander: {name: "Prince de Conti"}
    units:
      - foot-guards
      - 2 x line-infantry + flintlocks + pike-company
      - grenadiers + small
      - light-gun
  - commander: {name: "Villeroi"}
    units:
      - maison-du-roi-cavalry
      - 2 x cavalry
      - dragoons + guard
