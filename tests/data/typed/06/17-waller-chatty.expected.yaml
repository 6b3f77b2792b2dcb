army: ecw-parliament
points: 400
general: {persona: william-waller}
battalias:
  - commander: {name: "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - cavalry + carbines
  - commander: {name: "Andrew Potley"}
    units:
      - pikemen
      - 2 x musketeers
      - commanded-shotte
      - medium-gun
