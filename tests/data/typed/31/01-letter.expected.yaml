army: ecw-parliament
points: 550
general: {persona: earl-of-essex}
battalias:
  - units: [2 x pikemen, 4 x musketeers, medium-gun]
    commander: {name: "Philip Skippon"}
  - units: [cuirassiers + lifeguard, 2 x cavalry]
    commander: {name: "Sir William Balfour"}
