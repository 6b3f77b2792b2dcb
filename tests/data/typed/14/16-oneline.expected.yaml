army: ecw-royalist
battalias:
  - units: [2 x pikemen, 3 x musketeers, clubmen, light-gun]
