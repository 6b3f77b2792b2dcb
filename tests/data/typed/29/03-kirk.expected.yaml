army: ecw-covenanter
general: {"name": "William Baillie"}
battalias:
  - units: [covenanter-pikemen + large, 2 x covenanter-musketeers, light-gun]
  - units: [2 x scots-lancers, cavalry]
