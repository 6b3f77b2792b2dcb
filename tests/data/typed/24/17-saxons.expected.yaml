army: tyw-swedish
battalias:
  - units: [saxon-pikemen, 2 x saxon-musketeers]
  - commander: {"name": "Baner"}
    units: [cuirassiers, 2 x light-cavalry]
