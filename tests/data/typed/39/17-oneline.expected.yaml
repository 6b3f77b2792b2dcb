army: ecw-royalist
points: 400
battalias:
  - units: [pikemen, 2 x musketeers, storming-party + petard]
