army: ecw-royalist
battalias:
  - units:
      - 2 x pikemen
      - 3 x musketeers
      - storming-party + grenades
  - units:
      - 2 x cavalry + carbines
      - dragoons
