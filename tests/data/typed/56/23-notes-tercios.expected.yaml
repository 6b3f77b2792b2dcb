army: notes-imperial
points: 600
general: {name: Wallenstein}
battalias:
  - commander: {name: Aldringen}
    units: [2 x regiment + more-pikes, arquebus-regiment, forlorn-hope]
  - commander: {name: Piccolomini}
    units: [cuirassiers + large, cuirassiers, croats]
