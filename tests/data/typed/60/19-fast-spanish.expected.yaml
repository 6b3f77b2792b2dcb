army: fast-spanish
points: 320
general: {name: Gonzalo de Córdoba}
battalias:
  - units: [2 x tercio, 2 x sword-and-buckler, 2 x skirmish-arquebusiers, medium-gun]
    commander: {name: Pedro Navarro}
  - units: [gendarmes, 2 x lancers, 3 x jinetes]
    commander: {name: Prospero Colonna}
