army: notes-swedish
points: 500
general: {name: Johan Banér}
battalias:
  - units: [regiment + more-shot, regiment, forlorn-hope + muskets, 2 x light-field-gun]
    commander: {name: Winckel}
  - units: [cuirassiers + large, cuirassiers, dragoons]
    commander: {name: Åke Tott}
