army: ecw-parliament
general: {persona: william-waller}
battalias:
  - units: [2 x pikemen, 4 x musketeers, storming-party + petard + grenades, 2 x clubmen]
    commander: {name: Col Weldon}
  - units: [cuirassiers, 2 x cavalry]
    commander: {name: Haselrig}
