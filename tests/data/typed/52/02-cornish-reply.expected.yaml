army: ecw-royalist
points: 550
general: {persona: lord-hopton}
battalias:
  - commander: {name: Sir Bevil Grenville}
    options: [cornish]
    units: [2 x pikemen, 2 x musketeers, light-gun]
  - commander: {name: Sir John Berkeley}
    units: [commanded-shotte + firelocks, 2 x clubmen]
  - commander: {name: Earl of Carnarvon}
    units: [2 x cavalry, dragoons]
