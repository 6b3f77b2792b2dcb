# unread: 14
army: polish
points: 800
general: {name: Jan Sobieski}
battalias:
  - units: [3 x winged-hussars, 2 x pancerni + carbines]
    commander: {name: Stanisław Jabłonowski}
  - units: [2 x polish-infantry, german-pikemen, 2 x german-musketeers, medium-gun]
    commander: {name: Marcin Kątski}
