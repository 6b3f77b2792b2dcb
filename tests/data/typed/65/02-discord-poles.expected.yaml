army: polish
points: 750
general: {name: Jan Sobieski}
battalias:
  - units: [2 x winged-hussars, 2 x pancerni + carbines]
    commander: {name: Jabłonowski}
  - units: [3 x polish-infantry, medium-gun]
    commander: {name: Kątski}
  - units: [2 x cossacks, tatars, dragoons]
    commander: {name: Sieniawski}
