army: ecw-royalist
battalias:
  - commander: {"persona": "prince-rupert"}
    units:
      - 3 x cavalry
      - dragoons
  - units:
      - pikemen + elite
      - 2 x musketeers
      - commanded-shotte + firelocks
