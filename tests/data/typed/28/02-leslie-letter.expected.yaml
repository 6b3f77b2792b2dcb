army: ecw-covenanter
general: {"persona": "lord-leven"}
battalias:
  - commander: {"name": "James Lumsden"}
    units: [2 x covenanter-pikemen, 4 x covenanter-musketeers]
  - commander: {"name": "David Leslie"}
    units: [2 x scots-lancers, dragoons]
