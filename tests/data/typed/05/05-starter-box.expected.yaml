# unread: 9
army: ecw-parliament
general: {persona: earl-of-essex}
battalias:
  - units:
      - pikemen
      - 2 x musketeers
      - commanded-shotte + firelocks
  - units:
      - cuirassiers
      - 2 x cavalry + carbines
