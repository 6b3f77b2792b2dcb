# unread: 12
army: polish
points: 700
general: {name: "Jan Sobieski"}
battalias:
  - units:
      - 3 x winged-hussars
      - 2 x pancerni + carbines
  - units:
      - 2 x cossacks
      - tatars
  - units:
      - 2 x polish-infantry
      - light-gun
