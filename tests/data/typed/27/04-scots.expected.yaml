army: ecw-covenanter
battalias:
  - commander: {"name": "Lumsden"}
    units: [2 x covenanter-pikemen, 4 x covenanter-musketeers]
  - commander: {"name": "Balgonie"}
    units: [3 x scots-lancers]
