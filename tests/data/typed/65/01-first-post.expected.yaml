army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - units: [2 x pikemen, 2 x musketeers, medium-gun]
    commander: {name: Sir Bevil Grenvile}
    options: [cornish]
  - units: [3 x cavalry + galloper, dragoons]
    commander: {name: Prince Maurice}
