army: ecw-new-model
battalias:
  - units: [3 x cavalry, dragoons]
  - units: [pikemen + large, 3 x musketeers, commanded-shotte + firelocks]
