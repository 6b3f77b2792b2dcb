army: polish
battalias:
  - units: [2 x winged-hussars, 2 x pancerni + carbines]
  - units: [2 x polish-infantry, german-pikemen, light-gun]
