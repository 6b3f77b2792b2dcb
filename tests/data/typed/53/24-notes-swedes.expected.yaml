army: notes-swedish
points: 500
general: {name: Johan Banér}
battalias:
  - units: [regiment + more-shot, regiment, 2 x light-field-gun]
    commander: {name: Winckel}
  - units: [2 x cuirassiers, mounted-arquebusiers, dragoons + muskets]
    commander: {name: Stålhandske}
