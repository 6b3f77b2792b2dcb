army: notes-imperial
points: 600
general: {name: "Matthias Gallas"}
battalias:
  - commander: {name: "Aldringen"}
    units:
      - regiment + large
      - 2 x arquebus-regiment
      - forlorn-hope
  - commander: {name: "Piccolomini"}
    units:
      - 2 x cuirassiers
      - lancers
      - croats
