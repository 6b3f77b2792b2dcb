# unread: 13
army: ecw-covenanter
points: 500
general: {persona: lord-leven}
battalias:
  - units: [covenanter-pikemen + large, covenanter-pikemen, 4 x covenanter-musketeers, 2 x light-gun]
    commander: {name: Lumsden}
  - units: [2 x scots-lancers, dragoons]
    commander: {name: David Leslie}
