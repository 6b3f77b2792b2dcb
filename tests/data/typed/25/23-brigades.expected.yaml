army: notes-swedish
battalias:
  - units: [regiment + more-shot, 2 x musketeers]
  - units: [2 x mounted-arquebusiers, cuirassiers + large]
