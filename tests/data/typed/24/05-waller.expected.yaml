army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units: [pikemen + large, 2 x musketeers, medium-gun]
  - commander: {"name": "Sir Arthur Haselrig"}
    units: [cuirassiers, 2 x cavalry]
