army: notes-swedish
points: 600
general: {name: Gustav Horn}
battalias:
  - units: [2 x regiment + more-shot, forlorn-hope + muskets, 2 x light-field-gun]
    commander: {name: Nils Brahe}
  - units: [cuirassiers + large, 2 x cuirassiers, dragoons]
    commander: {name: Åke Tott}
