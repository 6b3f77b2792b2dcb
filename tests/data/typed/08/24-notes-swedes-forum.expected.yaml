army: notes-swedish
points: 500
general: {name: "Gustav Horn"}
battalias:
  - commander: {name: "Winckel"}
    units:
      - 2 x regiment + more-shot
      - forlorn-hope
  - commander: {name: "Tott"}
    units:
      - cuirassiers + large
      - 2 x mounted-arquebusiers
      - dragoons + muskets
