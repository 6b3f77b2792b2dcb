army: polish
battalias:
  - units: [3 x winged-hussars]
  - units: [2 x cossacks, tatars]
