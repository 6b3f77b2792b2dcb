army: french-1690
points: 700
general: {name: "Marshal Luxembourg"}
battalias:
  - commander: {name: "Prince de Conti"}
    units:
      - foot-guards + flintlocks + pike-company
      - 3 x line-infantry
      - grenadiers + small
      - heavy-gun
  - commander: {name: "Duc de Vendôme"}
    units:
      - 2 x maison-du-roi-cavalry
      - 2 x cavalry
      - dragoons
