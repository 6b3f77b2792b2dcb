army: ecw-parliament
points: 650
general: {persona: william-waller}
battalias:
  - commander: {name: "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry + carbines
  - commander: {name: "Andrew Potley"}
    units:
      - pikemen + large
      - 2 x musketeers
      - commanded-shotte + firelocks
      - light-gun
