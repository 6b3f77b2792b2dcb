army: ecw-new-model
battalias:
  - units:
      - 2 x pikemen
      - 3 x musketeers
      - mortar
  - units:
      - 3 x ironsides
