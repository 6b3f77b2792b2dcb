army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - units: [regiment + more-pikes, regiment, arquebus-regiment + small, 2 x forlorn-hope]
    commander: {name: Colloredo}
  - units: [2 x cuirassiers, lancers, croats]
    commander: {name: Piccolomini}
