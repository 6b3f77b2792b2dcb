army: ecw-covenanter
battalias:
  - units: [2 x covenanter-pikemen + large, 4 x covenanter-musketeers]
    commander: {"name": "William Baillie"}
  - units: [3 x scots-lancers, dragoons]
    commander: {"name": "David Leslie"}
