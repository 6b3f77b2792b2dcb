army: polish
points: 750
general: {name: "Jan Sobieski"}
battalias:
  - commander: {name: "Jablonowski"}
    units:
      - 2 x winged-hussars
      - 2 x pancerni + carbines
  - units:
      - 2 x polish-infantry
      - german-pikemen
      - 2 x german-musketeers
      - medium-gun
  - commander: {name: "Sieniawski"}
    units:
      - cossacks
      - 2 x tatars
