army: ecw-parliament
points: 500
general: {persona: william-waller}
battalias:
  - units: [cuirassiers, 2 x cavalry, dragoons]
    commander: {name: Haselrig}
  - units: [2 x pikemen + small, 3 x musketeers, commanded-shotte + large, mortar]
    commander: {name: Colonel Potley}
