army: ecw-royalist
general: {persona: king-charles-i}
battalias:
  - units:
      - pikemen + kings-guard
      - pikemen + large
      - 4 x musketeers
      - mortar
  - commander: {persona: prince-rupert}
    units:
      - 3 x cavalry + galloper
      - lifeguard-cuirassiers
