army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - commander: {name: Colloredo}
    units: [regiment + more-pikes, regiment, musketeers]
  - commander: {name: Holk}
    units: [2 x cuirassiers, lancers, croats]
