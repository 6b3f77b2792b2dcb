army: ecw-royalist
points: 300
general: {persona: king-charles-i}
battalias:
  - commander: general
    units:
      - pikemen + kings-guard
      - 2 x musketeers
      - lifeguard-cuirassiers
      - mortar
