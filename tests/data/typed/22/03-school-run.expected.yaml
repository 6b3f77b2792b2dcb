army: ecw-covenanter
battalias:
  - units: [covenanter-pikemen, 2 x covenanter-musketeers]
  - units: [2 x scots-lancers, dragoons]
