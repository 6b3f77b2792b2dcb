army: ecw-parliament
points: 650
general: {persona: earl-of-essex}
battalias:
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines, dragoons]
    commander: {name: Sir William Balfour}
  - units: [pikemen + large, 2 x musketeers, pikemen, 2 x musketeers + small, 2 x light-gun]
    commander: {name: Sir John Meldrum}
