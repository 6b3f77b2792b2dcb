army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - units: [pikemen + large, musketeers, pikemen, musketeers, medium-gun]
    commander: {name: Sir Bevil Grenville}
    options: [cornish]
  - units: [3 x cavalry + galloper, dragoons]
    commander: {name: Prince Maurice}
