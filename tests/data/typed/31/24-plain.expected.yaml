army: notes-swedish
battalias:
  - units: [regiment, regiment + few-pikes, musketeers]
  - units: [2 x mounted-arquebusiers, cuirassiers + large]
