army: grand-alliance
points: 700
battalias:
  - units:
      - foot-guards + dutch-guards + flintlocks
      - 2 x line-infantry + flintlocks
      - light-gun
  - units:
      - 3 x line-infantry + pike-company
      - grenadiers
  - units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons
