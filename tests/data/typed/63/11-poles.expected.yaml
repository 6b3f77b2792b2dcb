army: polish
general: {name: Jan Sobieski}
battalias:
  - units: [2 x winged-hussars, 2 x pancerni + carbines, cossacks]
    commander: {name: Jablonowski}
  - units: [2 x polish-infantry, german-pikemen, 2 x german-musketeers, light-gun]
    commander: {name: Marcin Katski}
