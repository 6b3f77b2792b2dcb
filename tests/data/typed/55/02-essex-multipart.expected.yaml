army: ecw-parliament
points: 600
general: {persona: earl-of-essex}
battalias:
- commander: {name: Sir John Meldrum}
  units: [pikemen, 2 x musketeers, pikemen + large, 2 x musketeers, 2 x light-gun]
- commander: {name: Sir William Balfour}
  units: [cuirassiers + lifeguard, 2 x cavalry + carbines, dragoons]
