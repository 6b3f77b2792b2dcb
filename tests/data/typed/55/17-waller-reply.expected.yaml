army: ecw-parliament
points: 600
general: {persona: william-waller}
battalias:
- commander: {name: Sir Arthur Haselrig}
  units: [cuirassiers, 2 x cavalry]
- commander: {name: Richard Browne}
  units: [2 x pikemen, 4 x musketeers, commanded-shotte + large + firelocks, mortar]
