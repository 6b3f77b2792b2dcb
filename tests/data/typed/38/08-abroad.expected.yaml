army: polish
points: 500
battalias:
  - {"units": ["3 x winged-hussars", "tatars"]}
  - {"units": ["2 x polish-infantry", "2 x levy-infantry"]}
