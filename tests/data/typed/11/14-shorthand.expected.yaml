army: tyw-swedish
points: 500
battalias:
  - units:
      - 2 x veteran-pikemen
      - 2 x veteran-musketeers
  - commander: {"type": "saxon-infantry-commander"}
    units:
      - saxon-pikemen
      - 2 x saxon-musketeers
  - units:
      - 2 x light-cavalry
      - finnish-cavalry
