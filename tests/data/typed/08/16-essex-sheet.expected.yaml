army: ecw-parliament
points: 550
general: {persona: earl-of-essex}
battalias:
  - units:
      - 2 x pikemen
      - 3 x musketeers
      - storming-party + elite + grenades
      - light-gun
  - units:
      - cuirassiers
      - 2 x cavalry
      - dragoons
