army: notes-imperial
points: 600
general: {name: "Wallenstein"}
battalias:
  - commander: {name: "Colloredo"}
    units:
      - regiment + more-pikes
      - arquebus-regiment
      - forlorn-hope
      - light-field-gun
  - commander: {name: "Piccolomini"}
    units:
      - cuirassiers + large
      - cuirassiers
      - lancers
      - croats
