army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - commander: {name: "Bevil Grenville"}
    options: [cornish]
    units:
      - 2 x pikemen
      - 2 x musketeers
      - medium-gun
  - commander: {name: "Prince Maurice"}
    units:
      - 3 x cavalry + galloper
      - dragoons
