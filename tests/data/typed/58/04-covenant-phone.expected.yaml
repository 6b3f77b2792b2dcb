# unread: 10
army: ecw-covenanter
points: 500
general: {persona: lord-leven}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, light-gun]
    commander: {name: Baillie}
  - units: [2 x scots-lancers, dragoons]
    commander: {name: David Leslie}
