army: ecw-parliament
points: 600
general: {persona: william-waller}
battalias:
  - commander: {name: Sir Arthur Haselrig}
    units: [cuirassiers, 2 x cavalry + carbines, dragoons]
  - commander: {name: Andrew Potley}
    units: [pikemen, 2 x musketeers, pikemen + small, 2 x musketeers + small, medium-gun]
