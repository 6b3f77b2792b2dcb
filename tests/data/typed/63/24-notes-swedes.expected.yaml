army: notes-swedish
points: 550
general: {name: Johan Baner}
battalias:
  - units: [2 x regiment + more-shot, musketeers, 2 x light-field-gun]
  - units: [2 x cuirassiers, mounted-arquebusiers, dragoons + muskets]
