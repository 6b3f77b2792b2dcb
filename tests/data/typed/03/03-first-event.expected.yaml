# unread: 15
army: ecw-parliament
points: 500
general: {persona: earl-of-essex}
battalias:
  - commander: {name: "John Hampden"}
    units:
      - pikemen + large
      - 2 x musketeers
      - light-gun
  - commander: {name: "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - 2 x cavalry + carbines
