army: notes-imperial
points: 500
general: {"name": "Wallenstein"}
battalias:
  - commander: {"name": "Colloredo"}
    units: [2 x regiment, forlorn-hope]
  - commander: {"name": "Piccolomini"}
    units: [2 x cuirassiers, lancers]
