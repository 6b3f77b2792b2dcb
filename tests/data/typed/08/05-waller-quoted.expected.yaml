army: ecw-parliament
points: 500
general: {persona: william-waller}
battalias:
  - commander: {name: "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry + carbines
  - commander: {name: "Col. Andrew Potley"}
    units:
      - pikemen
      - 2 x musketeers
      - 2 x clubmen
      - medium-gun
