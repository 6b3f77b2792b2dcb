army: ecw-parliament
points: 300
general: {persona: earl-of-essex}
battalias:
  - commander: general
    units:
      - pikemen
      - 2 x musketeers + small
      - 2 x clubmen
      - light-gun
