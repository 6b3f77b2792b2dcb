army: ecw-parliament
points: 700
general: {persona: william-waller}
battalias:
  - commander: {name: Richard Browne}
    units: [pikemen, 2 x musketeers, pikemen + small, 2 x musketeers + small, medium-gun]
  - commander: {name: Sir Arthur Haselrig}
    units: [cuirassiers, 2 x cavalry + carbines, dragoons]
