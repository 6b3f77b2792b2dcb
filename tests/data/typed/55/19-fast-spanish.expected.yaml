army: fast-spanish
points: 350
general: {name: Gonzalo de Córdoba}
battalias:
- commander: {name: Pedro Navarro}
  units: [2 x tercio, 2 x sword-and-buckler, 2 x arquebusiers, medium-gun]
- commander: {name: Prospero Colonna}
  units: [gendarmes, 2 x lancers, 2 x jinetes, mounted-arquebusiers]
