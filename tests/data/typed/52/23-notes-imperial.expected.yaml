army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - commander: {name: Colloredo}
    units: [2 x regiment, arquebus-regiment + small, forlorn-hope + muskets, heavy-field-gun]
  - commander: {name: Piccolomini}
    units: [cuirassiers + large, cuirassiers, croats]
