army: notes-swedish
battalias:
  - units: [2 x regiment + more-shot, musketeers]
  - units: [cuirassiers + large, mounted-arquebusiers]
