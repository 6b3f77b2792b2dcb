army: ecw-parliament
points: 550
general: {persona: william-waller}
battalias:
  - commander: {name: "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry
  - commander: {name: "Andrew Potley"}
    units:
      - pikemen + large
      - 2 x musketeers
      - commanded-shotte
      - storming-party + petard
      - medium-gun
