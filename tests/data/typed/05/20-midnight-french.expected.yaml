army: french-1690
points: 600
general: {name: "Maréchal de Luxembourg", rating: 8}
battalias:
  - commander: {name: "Prince de Conti"}
    units:
      - foot-guards + flintlocks + pike-company
      - 3 x line-infantry
      - medium-gun
  - commander: {name: "Duc de Villeroi"}
    units:
      - maison-du-roi-cavalry
      - 2 x cavalry
      - dragoons + guard
