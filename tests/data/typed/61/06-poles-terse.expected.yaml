army: polish
points: 650
general: {name: "Sobieski"}
battalias:
  - commander: {name: "Jablonowski"}
    units:
      - 2 x winged-hussars
      - 2 x pancerni + carbines
  - commander: {name: "Sieniawski"}
    units:
      - 2 x cossacks
      - tatars
  - commander: {name: "Katski"}
    units:
      - 2 x polish-infantry
      - medium-gun
