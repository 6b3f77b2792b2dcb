army: ecw-royalist
general: {"persona": "king-charles-i"}
battalias:
  - units:
      - 3 x cavalry
    commander: {"persona": "prince-rupert"}
  - units:
      - pikemen + kings-guard
      - 2 x musketeers
