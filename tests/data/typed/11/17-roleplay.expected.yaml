army: ecw-royalist
general: {"name": "Marquis of Newcastle", "rating": 8}
battalias:
  - commander: {"name": "Lord Eythin"}
    units:
      - 2 x pikemen
      - 4 x musketeers
  - commander: {"name": "Lord Goring"}
    units:
      - 3 x cavalry + galloper
  - units:
      - medium-gun
      - heavy-gun
      - dragoons
