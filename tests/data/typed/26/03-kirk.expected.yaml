army: ecw-covenanter
general: {"persona": "lord-leven"}
battalias:
  - commander: {"name": "William Baillie"}
    units: [2 x covenanter-pikemen, 3 x covenanter-musketeers, light-gun]
  - commander: {"name": "David Leslie"}
    units: [2 x scots-lancers, dragoons]
