army: ecw-new-model
battalias:
  - units: [pikemen + large, 2 x musketeers, commanded-shotte + firelocks]
  - units: [3 x cavalry, dragoons]
