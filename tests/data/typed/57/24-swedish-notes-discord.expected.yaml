army: notes-swedish
points: 500
general: {name: Johan Banér}
battalias:
  - units: [2 x regiment + more-shot, musketeers, 2 x light-field-gun]
  - units: [cuirassiers + large, mounted-arquebusiers, dragoons + muskets]
    commander: general
