army: ecw-royalist
points: 600
general: {persona: lord-hopton}
battalias:
  - units: [2 x pikemen, 2 x musketeers, medium-gun]
    commander: {name: Sir Bevil Grenville}
    options: [cornish]
  - units: [pikemen + large, 2 x musketeers]
    commander: {name: Sir John Berkeley}
  - units: [cavalry, cavalry + carbines, dragoons]
    commander: {name: Prince Maurice}
