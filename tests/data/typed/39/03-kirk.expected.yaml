# unread: 12
army: ecw-covenanter
general: {"persona": "lord-leven"}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, light-gun]
    commander: {"name": "William Baillie"}
  - units: [2 x scots-lancers, dragoons]
    commander: {"name": "David Leslie"}
