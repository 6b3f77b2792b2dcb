army: fast-spanish
points: 300
general: {name: Gonzalo de Córdoba}
battalias:
  - units: [2 x tercio, sword-and-buckler, 2 x arquebusiers, medium-gun]
    commander: {name: Pedro Navarro}
  - units: [gendarmes, lancers, 3 x jinetes, mounted-arquebusiers]
    commander: {name: Prospero Colonna}
