army: ecw-parliament
points: 250
battalias:
  - units: [pikemen, 2 x musketeers + small, light-gun]
