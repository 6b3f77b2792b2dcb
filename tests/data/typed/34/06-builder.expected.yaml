army: ecw-new-model
battalias:
  - units:
      - pikemen + reliable
      - 2 x musketeers
      - commanded-shotte + firelocks
  - units:
      - 2 x cavalry
      - dragoons
