army: ecw-royalist
points: 600
general: {"persona": "lord-hopton"}
battalias:
  - options: [cornish]
    commander: {"name": "Sir Bevil Grenville"}
    units:
      - 2 x pikemen
      - 2 x musketeers
      - light-gun
  - commander: {"name": "Prince Maurice"}
    units:
      - 2 x cavalry + galloper
      - dragoons
