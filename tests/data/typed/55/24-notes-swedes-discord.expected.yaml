army: notes-swedish
general: {name: Lennart Torstensson}
battalias:
- commander: {name: Winckel}
  units: [2 x regiment + more-shot, forlorn-hope + muskets, light-field-gun]
- commander: {name: Tott}
  units: [cuirassiers + large, 2 x mounted-arquebusiers, dragoons]
