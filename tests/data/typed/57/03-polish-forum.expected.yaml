army: polish
points: 750
general: {name: Jan Sobieski}
battalias:
  - units: [2 x winged-hussars, 2 x pancerni + carbines, cossacks]
    commander: {name: Stanisław Jabłonowski}
  - units: [2 x polish-infantry, german-pikemen, 2 x german-musketeers, medium-gun]
    commander: {name: Marcin Kątski}
