army: grand-alliance
battalias:
  - units:
      - foot-guards + dutch-guards
      - 2 x line-infantry + flintlocks
      - grenadiers
  - units:
      - 2 x cavalry
      - dragoons
