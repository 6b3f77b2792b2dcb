army: polish
points: 700
general: {"name": "Jan Sobieski", "rating": 9}
battalias:
  - commander: {"name": "Jablonowski"}
    units: [2 x winged-hussars, 2 x pancerni + carbines]
  - commander: {"name": "Katski"}
    units: [2 x polish-infantry, light-gun]
