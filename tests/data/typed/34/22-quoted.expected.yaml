army: ecw-parliament
battalias:
  - units:
      - pikemen + large
      - 2 x musketeers
  - units:
      - cavalry + carbines
      - dragoons
