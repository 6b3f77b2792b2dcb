army: polish
general: {"name": "Jan Sobieski", "rating": 9}
battalias:
  - units: [2 x winged-hussars, pancerni + carbines]
    commander: {"name": "Jabłonowski"}
  - units: [2 x polish-infantry, light-gun]
    commander: {"name": "Kątski"}
