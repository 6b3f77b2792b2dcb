army: ecw-parliament
points: 700
general: {persona: earl-of-essex}
battalias:
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
    commander: {name: Sir William Balfour}
  - units: [pikemen + large, 2 x musketeers, pikemen, 2 x musketeers + small, commanded-shotte + firelocks, light-gun]
    commander: {name: Sir John Meldrum}
