army: ecw-parliament
points: 600
general: {persona: earl-of-essex}
battalias:
  - units: [2 x pikemen, 4 x musketeers, light-gun]
  - units: [cuirassiers + lifeguard, 2 x cavalry]
  - units: [3 x clubmen, dragoons]
