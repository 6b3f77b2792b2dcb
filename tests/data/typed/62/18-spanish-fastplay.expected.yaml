# unread: 15
army: fast-spanish
points: 300
general: {name: Gonzalo de Córdoba}
battalias:
  - units: [2 x tercio, 2 x sword-and-buckler, arquebusiers, medium-gun]
    commander: {name: Pedro Navarro}
  - units: [3 x jinetes, lancers, 2 x skirmish-arquebusiers]
    commander: {name: Prospero Colonna}
