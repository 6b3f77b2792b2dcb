army: grand-alliance
points: 700
general: {name: "William III"}
battalias:
  - commander: {name: "Count Solms"}
    units:
      - 2 x foot-guards + dutch-guards + flintlocks
      - 3 x line-infantry + pike-company
      - light-gun
  - commander: {name: "Godard van Ginkel"}
    units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons
