army: french-1690
points: 700
general: {name: "Marshal Luxembourg"}
battalias:
  - commander: {name: "Marquis de Créqui"}
    units:
      - foot-guards + flintlocks + pike-company
      - 2 x line-infantry + steady
      - line-infantry
      - medium-gun
  - commander: {name: "Comte de Gournay"}
    units:
      - maison-du-roi-cavalry
      - 2 x cavalry
      - dragoons + guard
