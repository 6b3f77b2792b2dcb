army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - units: [2 x pikemen, 2 x musketeers, medium-gun]
    commander: {name: Sir Bevil Grenvile}
    options: [cornish]
  - units: [pikemen + large, 2 x musketeers, commanded-shotte + firelocks]
    commander: {name: Sir Nicholas Slanning}
  - units: [2 x cavalry, dragoons]
    commander: {name: Sir John Digby}
