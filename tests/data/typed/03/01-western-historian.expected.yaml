army: ecw-royalist
points: 650
general: {persona: lord-hopton}
battalias:
  - commander: {name: "Sir Bevil Grenville"}
    options: [cornish]
    units:
      - pikemen
      - musketeers
      - pikemen
      - musketeers
      - medium-gun
  - commander: {name: "Prince Maurice"}
    units:
      - 3 x cavalry + galloper
      - dragoons
