army: ecw-parliament
general: {persona: william-waller}
battalias:
  - units: [cuirassiers, 2 x cavalry]
    commander: {name: Sir Arthur Haselrig}
  - units: [2 x pikemen, 3 x musketeers, musketeers + small, 2 x light-gun]
    commander: {name: Colonel Potley}
