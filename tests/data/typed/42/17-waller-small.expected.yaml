army: ecw-parliament
points: 300
general: {persona: william-waller}
battalias:
  - units: [2 x pikemen, 3 x musketeers, musketeers + small, cavalry, light-gun]
    commander: general
