army: ecw-royalist
points: 400
battalias:
  - units: [2 x pikemen, 3 x musketeers]
  - units: [3 x cavalry]
