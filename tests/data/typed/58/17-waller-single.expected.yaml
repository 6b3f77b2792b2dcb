army: ecw-parliament
points: 300
general: {persona: william-waller}
battalias:
  - units: [pikemen, 2 x musketeers, cuirassiers, 2 x light-gun]
    commander: general
