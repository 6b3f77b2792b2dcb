army: ecw-royalist
battalias:
  - units: [pikemen + large, 2 x musketeers]
  - units: [2 x cavalry + galloper, dragoons]
