army: tyw-swedish
battalias:
  - units: [veteran-pikemen + guard, 2 x veteran-musketeers + guard, light-gun]
    commander: {name: "Torstensson"}
  - units: [2 x cuirassiers, dragoons]
