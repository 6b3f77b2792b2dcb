army: ecw-parliament
points: 600
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen + large, 2 x musketeers, 2 x clubmen, light-gun]
    commander: {name: Sir John Meldrum}
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines, dragoons]
    commander: {name: Sir William Balfour}
