army: ecw-royalist
points: 300
general: {name: Lord Byron}
battalias:
  - units: [pikemen + elite, 2 x musketeers, commanded-shotte + firelocks, storming-party + petard + grenades, 2 x clubmen]
    commander: general
