army: ecw-covenanter
general: {persona: lord-leven}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, 2 x light-gun]
    commander: {name: William Baillie}
  - units: [3 x scots-lancers, dragoons]
    commander: {name: David Leslie}
