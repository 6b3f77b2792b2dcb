army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units: [pikemen, 2 x musketeers, commanded-shotte + firelocks]
  - units: [cuirassiers, 2 x cavalry]
    commander: {"name": "Sir Arthur Haselrig"}
