army: notes-imperial
points: 600
general: {name: "Wallenstein"}
battalias:
  - commander: {name: "Colloredo"}
    units:
      - regiment + more-pikes
      - arquebus-regiment
      - 2 x forlorn-hope
  - commander: {name: "Piccolomini"}
    units:
      - cuirassiers + large
      - cuirassiers
      - dragoons + muskets
      - croats
