army: ecw-parliament
points: 550
general: {persona: william-waller}
battalias:
  - units: [cuirassiers, 2 x cavalry + carbines]
    commander: {name: Sir Arthur Haselrig}
  - units: [2 x pikemen, 4 x musketeers, commanded-shotte + firelocks, 2 x light-gun]
    commander: {name: Col. Ralph Weldon}
