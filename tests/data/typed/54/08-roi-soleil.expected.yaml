army: french-1690
points: 700
general: {name: "Maréchal de Luxembourg"}
battalias:
  - commander: {name: "Prince de Conti"}
    units:
      - foot-guards + flintlocks + pike-company
      - 2 x line-infantry
      - grenadiers + small
      - medium-gun
  - commander: {name: "Duc de Villeroi"}
    units:
      - 2 x maison-du-roi-cavalry
      - dragoons + guard
