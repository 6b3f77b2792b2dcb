army: polish
points: 600
general: {"name": "Stefan Czarniecki"}
battalias:
  - units: [2 x winged-hussars, 2 x pancerni + carbines]
  - units: [3 x polish-infantry, medium-gun]
