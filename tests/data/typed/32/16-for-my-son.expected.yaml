army: ecw-royalist
points: 300
general: {persona: prince-rupert}
battalias:
  - commander: general
    units: [pikemen + elite, 2 x musketeers, commanded-shotte + firelocks, cavalry]
