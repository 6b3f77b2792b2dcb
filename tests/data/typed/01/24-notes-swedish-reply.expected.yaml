army: notes-swedish
points: 500
general: {name: "Gustav Horn"}
battalias:
  - commander: {name: "Winckel"}
    units:
      - regiment + more-shot
      - regiment + small
      - forlorn-hope
  - commander: {name: "Tott"}
    units:
      - cuirassiers + large
      - 2 x mounted-arquebusiers
      - dragoons + muskets
