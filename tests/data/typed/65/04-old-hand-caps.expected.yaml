# unread: 11
army: ecw-covenanter
points: 550
general: {persona: lord-leven}
battalias:
  - units: [covenanter-pikemen + large, 2 x covenanter-musketeers, 2 x light-gun]
    commander: {name: Lumsden}
  - units: [2 x scots-lancers, dragoons]
    commander: {name: David Leslie}
