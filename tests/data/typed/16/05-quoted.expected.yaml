army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units: [pikemen + large, 2 x musketeers, commanded-shotte + firelocks]
  - units: [cuirassiers, 2 x cavalry]
    commander: {"name": "Haselrig"}
