army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - units: [2 x pikemen, 2 x musketeers, medium-gun]
    commander: {name: Sir Bevil Grenvile}
    options: [cornish]
  - units: [pikemen + large, 2 x musketeers, storming-party + grenades]
    commander: {name: Sir Jacob Astley}
  - units: [2 x cavalry + galloper, dragoons]
    commander: {name: Prince Maurice}
