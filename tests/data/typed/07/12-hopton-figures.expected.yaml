army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - commander: {name: "Sir Bevil Grenvile"}
    options: [cornish]
    units:
      - 2 x pikemen
      - 2 x musketeers
      - light-gun
  - commander: {name: "Sir Nicholas Slanning"}
    units:
      - commanded-shotte + firelocks
      - storming-party + petard + grenades
      - 2 x clubmen
  - commander: {name: "Prince Maurice"}
    units:
      - 3 x cavalry + galloper
