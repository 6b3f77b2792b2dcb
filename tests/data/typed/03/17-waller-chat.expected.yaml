army: ecw-parliament
points: 600
general: {persona: william-waller}
battalias:
  - commander: {name: "Col. Potley"}
    units:
      - 2 x pikemen
      - 3 x musketeers
      - commanded-shotte + firelocks
  - commander: {name: "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry
      - dragoons
