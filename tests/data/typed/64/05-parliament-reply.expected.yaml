army: ecw-parliament
points: 600
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen + large, 2 x musketeers, pikemen, 2 x musketeers, medium-gun]
    commander: {name: John Hampden}
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
    commander: {name: Sir William Balfour}
