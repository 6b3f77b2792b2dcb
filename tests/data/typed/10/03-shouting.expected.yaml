army: polish
points: 700
general: {"name": "JAN SOBIESKI"}
battalias:
  - units:
      - 2 x winged-hussars
      - 2 x pancerni + carbines
  - units:
      - 2 x polish-infantry
      - german-pikemen
      - medium-gun
