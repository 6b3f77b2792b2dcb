army: notes-imperial
points: 600
general: {name: "Gallas"}
battalias:
  - commander: {name: "Aldringen"}
    units:
      - regiment
      - regiment + large
      - forlorn-hope
  - commander: {name: "Piccolomini"}
    units:
      - 2 x cuirassiers
      - lancers
      - croats
      - dragoons + muskets
