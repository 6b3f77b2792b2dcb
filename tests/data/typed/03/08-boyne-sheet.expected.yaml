army: grand-alliance
points: 700
general: {name: "William III"}
battalias:
  - commander: {name: "Count Solms"}
    units:
      - 2 x foot-guards + dutch-guards + flintlocks
      - grenadiers
      - light-gun
  - commander: {name: "Hugh Mackay"}
    units:
      - 2 x line-infantry + pike-company
      - line-infantry + untested
  - commander: {name: "Ginkel"}
    units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons
