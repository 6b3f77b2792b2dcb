army: ecw-new-model
points: 350
battalias:
  - units: [pikemen, 3 x musketeers, light-gun]
