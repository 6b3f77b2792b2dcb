army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - units: [2 x regiment, arquebus-regiment + small, forlorn-hope + muskets, light-field-gun]
    commander: {name: Colloredo}
  - units: [cuirassiers + large, cuirassiers, lancers, croats]
    commander: {name: Piccolomini}
