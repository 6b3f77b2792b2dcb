army: ecw-covenanter
battalias:
  - units: [covenanter-pikemen + large, 2 x covenanter-musketeers, highlanders]
  - units: [2 x scots-lancers, dragoons]
