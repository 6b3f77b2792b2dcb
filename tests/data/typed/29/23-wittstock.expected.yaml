army: notes-swedish
points: 450
general: {"name": "Torstensson"}
battalias:
  - units: [regiment, regiment + small, musketeers]
  - units: [cuirassiers, 2 x mounted-arquebusiers]
