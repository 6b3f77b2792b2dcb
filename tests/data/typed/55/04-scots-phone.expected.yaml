# unread: 12
army: ecw-covenanter
points: 550
general: {persona: lord-leven}
battalias:
- commander: {name: lumsden}
  units: [2 x covenanter-pikemen, 4 x covenanter-musketeers, 2 x light-gun]
- commander: {name: david leslie}
  units: [2 x scots-lancers, dragoons]
