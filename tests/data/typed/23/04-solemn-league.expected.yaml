army: ecw-covenanter
battalias:
  - units: [covenanter-pikemen, 2 x covenanter-musketeers]
    commander: {"name": "William Baillie"}
  - units: [scots-lancers, cavalry, dragoons]
    commander: {"name": "David Leslie"}
