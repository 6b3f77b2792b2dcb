army: polish
points: 700
general: {name: "Jan Sobieski"}
battalias:
  - units: [3 x winged-hussars, pancerni]
    commander: general
  - units: [2 x cossacks + carbines, tatars, dragoons]
    commander: {name: "Jablonowski"}
