army: ecw-royalist
points: 500
battalias:
  - units: [pikemen + large, 2 x musketeers]
  - units: [2 x cavalry + galloper]
