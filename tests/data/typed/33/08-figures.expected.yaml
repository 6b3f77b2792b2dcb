army: ecw-parliament
general: {"persona": "william-waller"}
battalias:
  - units:
      - pikemen
      - 2 x musketeers
      - clubmen
  - units:
      - cuirassiers
      - 2 x cavalry
