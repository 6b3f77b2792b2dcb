army: grand-alliance
points: 600
general: {name: "King William III"}
battalias:
  - commander: {name: "Duke of Württemberg"}
    units:
      - foot-guards + dutch-guards + flintlocks
      - 3 x line-infantry + pike-company
      - grenadiers
      - 2 x light-gun
  - commander: {name: "Godard van Ginkel"}
    units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons
