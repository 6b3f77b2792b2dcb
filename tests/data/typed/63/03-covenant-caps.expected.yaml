# unread: 14
army: ecw-covenanter
points: 550
general: {persona: lord-leven}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, light-gun]
    commander: {name: Lumsden}
  - units: [2 x scots-lancers, dragoons]
    commander: {name: David Leslie}
