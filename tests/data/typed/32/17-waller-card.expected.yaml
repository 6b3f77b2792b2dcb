army: ecw-parliament
points: 600
general: {persona: william-waller}
battalias:
  - commander: {name: Sir Arthur Haselrigge}
    units: [cuirassiers, 2 x cavalry, dragoons]
  - commander: {name: Andrew Potley}
    units: [2 x pikemen, 3 x musketeers, storming-party + petard + grenades, medium-gun]
  - units: [3 x clubmen]
