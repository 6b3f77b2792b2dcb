army: ecw-royalist
points: 700
general: {persona: lord-hopton}
battalias:
- commander: {name: Sir Bevil Grenvile}
  options: [cornish]
  units: [pikemen + large, pikemen, 2 x musketeers, medium-gun]
- commander: {name: Sir John Berkeley}
  units: [pikemen, 2 x musketeers, clubmen]
- commander: {name: Earl of Carnarvon}
  units: [3 x cavalry + galloper, dragoons]
