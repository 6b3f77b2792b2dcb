army: notes-imperial
battalias:
  - units: [regiment + more-pikes, 2 x arquebus-regiment, heavy-field-gun]
  - units: [2 x cuirassiers, lancers, mounted-arquebusiers]
