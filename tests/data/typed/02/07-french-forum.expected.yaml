army: french-1690
points: 800
general: {name: "Maréchal de Luxembourg"}
battalias:
  - commander: {name: "Boufflers"}
    units:
      - foot-guards + flintlocks
      - line-infantry + pike-company
      - 2 x line-infantry
      - medium-gun
  - commander: {name: "Villeroy"}
    units:
      - 2 x maison-du-roi-cavalry
      - dragoons + guard
