army: ecw-parliament
points: 650
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen + large, pikemen, 4 x musketeers, commanded-shotte + firelocks + large, medium-gun]
    commander: {name: Sir John Meldrum}
  - units: [cuirassiers + lifeguard, 3 x cavalry, dragoons]
    commander: {name: Sir William Balfour}
