army: notes-swedish
general: {name: "Lennart Torstensson"}
battalias:
  - commander: general
    units:
      - regiment + more-shot
      - regiment + few-pikes
      - musketeers
      - 2 x forlorn-hope
