army: grand-alliance
points: 650
general: {name: "William III"}
battalias:
  - commander: {name: "Count Solms"}
    units:
      - foot-guards + dutch-guards + flintlocks
      - 2 x line-infantry + pike-company
      - line-infantry + untested
      - medium-gun
  - commander: {name: "Ginkel"}
    units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons
