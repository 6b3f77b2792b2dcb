army: ecw-parliament
points: 550
general: {"persona": "william-waller"}
battalias:
  - units: [2 x pikemen, 2 x musketeers]
  - units: [cuirassiers, 2 x cavalry + carbines]
    commander: {"name": "Sir Arthur Haselrig"}
