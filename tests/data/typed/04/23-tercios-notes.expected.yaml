army: notes-imperial
points: 600
general: {name: "Wallenstein"}
battalias:
  - commander: {name: "Aldringen"}
    units:
      - regiment
      - regiment + large
      - arquebus-regiment
      - forlorn-hope
  - commander: {name: "Holk"}
    units:
      - 2 x cuirassiers
      - lancers
      - dragoons + muskets
