army: ecw-royalist
points: 300
general: {name: "Lord Byron"}
battalias:
  - commander: general
    units:
      - pikemen
      - 2 x musketeers
      - commanded-shotte + firelocks
      - 2 x clubmen
