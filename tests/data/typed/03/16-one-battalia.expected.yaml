army: ecw-royalist
points: 300
general: {name: "Lord Byron"}
battalias:
  - commander: general
    units:
      - pikemen + elite
      - 2 x musketeers
      - storming-party + petard + grenades
      - 2 x clubmen
