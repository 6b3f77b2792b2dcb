army: ecw-parliament
points: 550
general: {"persona": "william-waller"}
battalias:
  - commander: {"name": "Sir Arthur Haselrig"}
    units:
      - cuirassiers
      - 2 x cavalry + carbines
  - units:
      - 2 x pikemen
      - 3 x musketeers
      - clubmen
