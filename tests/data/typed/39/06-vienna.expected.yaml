army: polish
general: {"name": "Jan Sobieski"}
battalias:
  - units: [2 x winged-hussars, pancerni + carbines]
    commander: {"name": "Jablonowski"}
  - units: [2 x polish-infantry, light-gun]
    commander: {"name": "Katski"}
