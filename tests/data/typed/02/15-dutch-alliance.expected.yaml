army: grand-alliance
points: 700
general: {name: "William III"}
battalias:
  - commander: {name: "Count Solms"}
    units:
      - foot-guards + dutch-guards + flintlocks
      - 3 x line-infantry + flintlocks
      - grenadiers
      - light-gun
  - commander: {name: "Ginkel"}
    units:
      - 2 x heavy-cavalry
      - dragoons
