army: polish
general: {"name": "Jan Sobieski"}
battalias:
  - commander: {"name": "Jabłonowski"}
    units: [2 x winged-hussars, pancerni + carbines]
  - commander: {"name": "Kątski"}
    units: [2 x polish-infantry, light-gun]
