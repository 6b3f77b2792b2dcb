army: notes-swedish
points: 650
general: {name: "Gustavus Adolphus"}
battalias:
  - commander: {name: "Sir John Hepburn"}
    units:
      - 2 x regiment + more-shot
      - forlorn-hope
  - commander: {name: "Winckel"}
    units:
      - regiment
      - musketeers
  - commander: {name: "Horn"}
    units:
      - 2 x cuirassiers
      - mounted-arquebusiers
