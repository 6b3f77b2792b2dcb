# unread: 16
army: fast-spanish
points: 300
general: {name: Gonzalo de Cordoba}
battalias:
  - units: [tercio, landsknechts, 2 x sword-and-buckler, 2 x arquebusiers, medium-gun]
    commander: {name: Pedro Navarro}
  - units: [gendarmes, lancers, 3 x jinetes, mounted-arquebusiers]
    commander: {name: Prospero Colonna}
