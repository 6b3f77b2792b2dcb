# unread: 16
army: ecw-parliament
general: {persona: william-waller}
battalias:
  - commander: {name: "Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry + carbines
  - commander: {name: "James Holborne"}
    units:
      - pikemen
      - 2 x musketeers
      - commanded-shotte + firelocks
