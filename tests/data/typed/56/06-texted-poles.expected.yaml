army: polish
points: 700
general: {name: Sobieski}
battalias:
  - units: [2 x winged-hussars, 2 x pancerni + carbines, cossacks]
  - units: [2 x polish-infantry, german-pikemen, 2 x german-musketeers, light-gun]
  - units: [2 x tatars, rajtar]
