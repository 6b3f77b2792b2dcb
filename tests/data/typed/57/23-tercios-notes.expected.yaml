army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - units: [regiment + more-pikes, arquebus-regiment, forlorn-hope + muskets, heavy-field-gun]
    commander: {name: Colloredo}
  - units: [2 x cuirassiers, lancers, croats]
    commander: {name: Piccolomini}
