army: grand-alliance
points: 700
battalias:
  - units:
      - foot-guards + dutch-guards + flintlocks
      - 3 x line-infantry
      - grenadiers
      - light-gun
  - units:
      - heavy-cavalry
      - 2 x cavalry
      - dragoons
