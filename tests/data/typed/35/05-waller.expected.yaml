army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - commander: {"name": "Sir Arthur Haselrig"}
    units: ["cuirassiers", "2 x cavalry"]
  - units: ["pikemen + large", "2 x musketeers", "light-gun"]
