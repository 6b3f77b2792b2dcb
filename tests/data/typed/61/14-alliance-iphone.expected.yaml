army: grand-alliance
points: 650
general: {name: "William III"}
battalias:
  - commander: {name: "Count Solms"}
    units:
      - foot-guards + dutch-guards + flintlocks
      - 3 x line-infantry
      - light-gun
  - commander: {name: "Ginkel"}
    units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons + guard
