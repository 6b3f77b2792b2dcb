army: polish
battalias:
  - units: [2 x winged-hussars, 2 x pancerni]
  - units: [3 x cossacks, tatars]
  - units: [2 x polish-infantry, light-gun]
