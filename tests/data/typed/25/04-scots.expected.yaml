army: ecw-covenanter
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, highlanders, 2 x light-gun]
