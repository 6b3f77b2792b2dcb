army: ecw-parliament
points: 500
general: {persona: earl-of-essex}
battalias:
  - commander: {name: "Sir John Meldrum"}
    units:
      - pikemen
      - 2 x musketeers
      - pikemen + small
      - musketeers
      - light-gun
  - commander: {name: "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - 2 x cavalry + carbines
      - dragoons
