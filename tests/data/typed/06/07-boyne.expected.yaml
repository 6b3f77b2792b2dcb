# unread: 16
army: grand-alliance
points: 700
general: {name: "William III"}
battalias:
  - commander: {name: "Count Solms", rating: 8}
    units:
      - foot-guards + dutch-guards + flintlocks
      - 2 x line-infantry + pike-company
      - grenadiers
      - light-gun
  - commander: {name: "Godert de Ginkel", rating: 8}
    units:
      - heavy-cavalry
      - cavalry
      - dragoons + guard
