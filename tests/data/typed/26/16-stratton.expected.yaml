army: ecw-royalist
points: 450
general: {"persona": "lord-hopton"}
battalias:
  - commander: {"name": "Sir Bevil Grenvile"}
    options: [cornish]
    units: [2 x pikemen, 2 x musketeers]
  - units: [2 x cavalry, dragoons]
