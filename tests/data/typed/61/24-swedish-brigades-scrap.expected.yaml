army: notes-swedish
points: 650
general: {name: "Johan Baner"}
battalias:
  - commander: {name: "Winckel"}
    units:
      - 2 x regiment + more-shot
      - light-field-gun
  - commander: {name: "Hepburn"}
    units:
      - 4 x mixed-company
      - forlorn-hope + muskets
  - commander: {name: "Tott"}
    units:
      - cuirassiers + large
      - 2 x mounted-arquebusiers
