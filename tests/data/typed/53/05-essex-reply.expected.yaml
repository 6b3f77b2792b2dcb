army: ecw-parliament
points: 600
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen, 2 x musketeers, pikemen + large, 2 x musketeers, medium-gun]
    commander: {name: Sir John Meldrum}
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
    commander: {name: Sir William Balfour}
