army: polish
battalias:
  - units: [3 x winged-hussars]
  - units: [2 x cossacks + carbines, tatars]
  - units: [german-pikemen, 2 x german-musketeers]
