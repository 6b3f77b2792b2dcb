army: ecw-royalist
general: {"persona": "king-charles-i"}
battalias:
  - commander: {"name": "Lord Astley"}
    units:
      - pikemen + kings-guard
      - 2 x musketeers
      - pikemen
      - 2 x musketeers
  - commander: {"persona": "prince-rupert"}
    units:
      - lifeguard-cuirassiers
      - 2 x cavalry
