army: ecw-parliament
points: 550
general: {persona: william-waller}
battalias:
  - units:
      - pikemen + large
      - 2 x musketeers
      - commanded-shotte + firelocks
      - light-gun
  - commander: {name: "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry + carbines
