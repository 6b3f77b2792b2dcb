# unread: 13
army: ecw-covenanter
points: 500
general: {persona: lord-leven}
battalias:
  - units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, 2 x light-gun]
  - units: [2 x scots-lancers, dragoons]
