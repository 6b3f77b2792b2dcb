army: fast-spanish
general: {name: Gonzalo de Córdoba}
battalias:
  - commander: {name: Pedro Navarro}
    units: [tercio, 2 x landsknechts, 2 x sword-and-buckler, medium-gun]
  - commander: {name: Prospero Colonna}
    units: [gendarmes, lancers, 2 x jinetes, 2 x skirmish-arquebusiers]
