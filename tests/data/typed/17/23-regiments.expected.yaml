army: ecw-covenanter
battalias:
  - units: [covenanter-pikemen, 2 x covenanter-musketeers, highlanders]
    commander: {"name": "Baillie"}
  - units: [2 x scots-lancers, dragoons]
    commander: {"name": "Balcarres"}
