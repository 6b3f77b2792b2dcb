army: ecw-royalist
battalias:
  - units: [2 x pikemen, 4 x musketeers, 2 x cavalry]
