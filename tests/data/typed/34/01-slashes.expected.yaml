army: ecw-parliament
points: 500
general: {"persona": "earl-of-essex"}
battalias:
  - units:
      - 2 x pikemen
      - 4 x musketeers
  - units:
      - cuirassiers + lifeguard
      - 2 x cavalry
  - units:
      - 2 x dragoons
      - light-gun
