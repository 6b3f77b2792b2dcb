army: ecw-parliament
points: 550
general: {"persona": "earl-of-essex"}
battalias:
  - commander: {"name": "Thomas Ballard"}
    units: [2 x pikemen, 4 x musketeers]
  - commander: {"name": "Balfour"}
    units: [cuirassiers, 2 x cavalry]
