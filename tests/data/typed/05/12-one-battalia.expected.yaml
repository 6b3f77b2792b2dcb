army: grand-alliance
points: 300
general: {name: "William III"}
battalias:
  - commander: general
    units:
      - foot-guards
      - 2 x line-infantry + flintlocks
      - grenadiers
      - light-gun
