army: notes-imperial
general: {name: "Wallenstein"}
battalias:
  - commander: {name: "Colloredo"}
    units:
      - regiment + more-pikes
      - 2 x arquebus-regiment
      - forlorn-hope
  - commander: {name: "Piccolomini"}
    units:
      - 2 x cuirassiers
      - lancers
      - croats
