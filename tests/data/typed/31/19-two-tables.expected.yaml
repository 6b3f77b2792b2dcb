army: fast-spanish
general: {name: "Gonzalo de Cordoba"}
battalias:
  - units: [tercio, 2 x pikemen, 3 x arquebusiers]
  - units: [2 x lancers, 2 x jinetes, 2 x mounted-arquebusiers]
