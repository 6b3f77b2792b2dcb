army: ecw-parliament
points: 500
general: {persona: william-waller}
battalias:
  - units:
      - 2 x pikemen
      - 3 x musketeers
      - musketeers + small
      - light-gun
  - commander: {name: "haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry
      - dragoons
