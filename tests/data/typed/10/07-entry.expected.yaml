army: ecw-parliament
points: 500
general: {"persona": "earl-of-essex"}
battalias:
  - commander: {"name": "Sir William Balfour"}
    units:
      - cuirassiers + lifeguard
      - 2 x cavalry
  - commander: {"name": "John Hampden"}
    units:
      - pikemen + large
      - 2 x musketeers
      - light-gun
