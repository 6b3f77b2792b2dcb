army: ecw-parliament
battalias:
  - units: [2 x pikemen, 4 x musketeers]
  - units: [2 x cavalry + carbines, dragoons]
