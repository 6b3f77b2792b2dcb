army: ecw-covenanter
general: {persona: lord-leven}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, 2 x light-gun]
    commander: {name: Baillie}
  - units: [covenanter-pikemen + large, 2 x covenanter-musketeers, highlanders]
    commander: {name: Lumsden}
  - units: [2 x scots-lancers, dragoons]
    commander: {name: David Leslie}
