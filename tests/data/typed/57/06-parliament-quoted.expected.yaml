army: ecw-parliament
points: 500
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen, 2 x musketeers, commanded-shotte + firelocks]
    commander: {name: Sir John Meldrum, rating: 8}
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
    commander: {name: Sir William Balfour, rating: 7}
