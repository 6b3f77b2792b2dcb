army: polish
general: {"name": "JAN SOBIESKI"}
battalias:
  - units: [3 x winged-hussars, 2 x pancerni + carbines]
  - units: [2 x polish-infantry, light-gun]
