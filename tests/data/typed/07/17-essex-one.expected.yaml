army: ecw-parliament
points: 300
general: {persona: earl-of-essex}
battalias:
  - commander: general
    units:
      - pikemen + large
      - 2 x musketeers
      - musketeers + small
      - cuirassiers + lifeguard
      - mortar
