army: ecw-covenanter
points: 400
battalias:
  - units: [2 x covenanter-pikemen, 3 x covenanter-musketeers, highlanders]
  - units: [2 x scots-lancers, cavalry]
