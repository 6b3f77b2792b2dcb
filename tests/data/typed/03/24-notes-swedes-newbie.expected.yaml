army: notes-swedish
points: 700
general: {name: "Johan Baner"}
battalias:
  - commander: {name: "Winckel"}
    units:
      - 2 x regiment + more-shot
      - musketeers
  - commander: {name: "John Hepburn"}
    units:
      - regiment
      - regiment + small
      - forlorn-hope
  - commander: {name: "Tott"}
    units:
      - 2 x cuirassiers
      - mounted-arquebusiers
      - dragoons
