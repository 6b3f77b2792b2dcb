# unread: 11
army: ecw-royalist
general: {"persona": "lord-hopton"}
battalias:
  - units: [2 x pikemen, 2 x musketeers]
    commander: {"name": "Bevil Grenville"}
    options: [cornish]
  - units: [2 x cavalry, dragoons]
