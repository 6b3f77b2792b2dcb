army: ecw-covenanter
general: {persona: lord-leven}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, light-gun]
  - units: [2 x highlanders, commanded-shotte]
  - units: [3 x scots-lancers, dragoons]
    commander: {name: David Leslie}
