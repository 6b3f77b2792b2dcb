army: notes-swedish
general: {name: Johan Baner}
battalias:
  - units: [2 x regiment + more-shot, light-field-gun]
  - units: [4 x mixed-company, forlorn-hope + muskets]
  - commander: {name: Torstensson}
    units: [2 x cuirassiers, mounted-arquebusiers, dragoons + muskets]
