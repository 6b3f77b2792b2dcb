army: ecw-new-model
battalias:
  - units: [2 x ironsides, dragoons]
  - units: [pikemen, 2 x musketeers]
