army: fast-spanish
points: 300
general: {name: Gonzalo de Cordoba}
battalias:
  - units: [2 x tercio, 2 x sword-and-buckler, skirmish-arquebusiers, medium-gun]
    commander: {name: Pedro Navarro}
  - units: [gendarmes, 2 x lancers, 3 x jinetes]
    commander: {name: Prospero Colonna}
