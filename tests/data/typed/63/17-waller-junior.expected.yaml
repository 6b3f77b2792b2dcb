army: ecw-parliament
points: 300
general: {persona: william-waller}
battalias:
  - units: [pikemen, 2 x musketeers, pikemen + small, cavalry, dragoons, light-gun]
    commander: general
