army: fast-spanish
general: {name: "Gonzalo de Córdoba"}
battalias:
  - units: [2 x tercio, 2 x sword-and-buckler, 2 x jinetes, light-gun]
