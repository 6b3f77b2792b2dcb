army: ecw-parliament
points: 600
general: {persona: earl-of-essex}
battalias:
  - commander: {name: "Lord Brooke"}
    units:
      - pikemen
      - 2 x musketeers
      - light-gun
  - commander: {name: "John Hampden"}
    units:
      - pikemen + small
      - 2 x musketeers + small
  - commander: {name: "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - 2 x cavalry
