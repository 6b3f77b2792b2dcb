army: ecw-covenanter
battalias:
  - units:
      - 2 x covenanter-pikemen
      - 3 x covenanter-musketeers
  - units:
      - 2 x scots-lancers
      - dragoons
