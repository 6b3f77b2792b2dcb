army: notes-imperial
points: 700
general: {name: "Gallas"}
battalias:
  - units:
      - 2 x regiment
      - arquebus-regiment + small
      - forlorn-hope
  - units:
      - cuirassiers + large
      - cuirassiers
      - lancers
  - units:
      - 2 x mounted-arquebusiers
      - croats
