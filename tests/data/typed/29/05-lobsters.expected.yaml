army: ecw-parliament
general: {"name": "Lord Brooke", "rating": 8}
battalias:
  - commander: {"name": "Sir Arthur Haselrig"}
    units: [cuirassiers, 2 x cavalry + carbines]
  - commander: "general"
    units: [pikemen, 2 x musketeers, clubmen]
