army: polish
general: {name: "Sobieski"}
battalias:
  - commander: general
    units:
      - 2 x winged-hussars
      - 2 x pancerni + carbines
  - commander: {name: "Jablonowski"}
    units:
      - 2 x cossacks
      - tatars
  - commander: {name: "Katski"}
    units:
      - 2 x polish-infantry
      - german-pikemen
      - 2 x german-musketeers
      - medium-gun
