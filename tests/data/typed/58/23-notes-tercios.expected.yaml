army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - units: [2 x regiment, arquebus-regiment + small, forlorn-hope + muskets, heavy-field-gun]
    commander: {name: Colloredo}
  - units: [cuirassiers + large, cuirassiers, croats]
    commander: {name: Piccolomini}
