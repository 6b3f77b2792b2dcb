army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - units: [2 x pikemen, 2 x musketeers, medium-gun]
    commander: {name: Sir Bevil Grenville}
    options: [cornish]
  - units: [2 x cavalry + galloper, cavalry + carbines, dragoons]
    commander: {name: Prince Maurice}
