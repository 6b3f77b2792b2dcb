army: ecw-parliament
points: 650
general: {persona: earl-of-essex}
battalias:
  - commander: {name: "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - 2 x cavalry
  - commander: {name: "Sir John Meldrum"}
    units:
      - pikemen + large
      - 2 x musketeers
      - pikemen
      - 2 x musketeers + small
      - medium-gun
