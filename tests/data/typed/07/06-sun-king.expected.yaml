army: french-1690
points: 750
general: {name: "Marshal Luxembourg"}
battalias:
  - commander: {name: "Duc de Boufflers"}
    units:
      - foot-guards + flintlocks + pike-company
      - foot-guards
      - grenadiers + small
  - units:
      - 3 x line-infantry
      - heavy-gun
  - commander: {name: "Duc de Villeroi"}
    units:
      - 2 x maison-du-roi-cavalry
      - dragoons + guard
