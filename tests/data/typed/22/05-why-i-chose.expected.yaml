army: polish
points: 700
battalias:
  - units: [2 x winged-hussars, 2 x pancerni]
  - units: [3 x polish-infantry, medium-gun]
