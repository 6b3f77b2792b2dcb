army: ecw-parliament
points: 650
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen + large, 2 x musketeers, pikemen, 2 x musketeers, commanded-shotte + firelocks, medium-gun]
    commander: {name: Sir John Meldrum}
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines, dragoons]
    commander: {name: Sir William Balfour}
