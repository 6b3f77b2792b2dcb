army: grand-alliance
points: 650
battalias:
  - units:
      - 3 x line-infantry
      - grenadiers
  - units:
      - 2 x cavalry
      - dragoons + guard
