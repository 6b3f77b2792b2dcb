army: rc-spanish
points: 1000
general: {name: Gonzalo de Córdoba}
battalias:
  - units: [3 x colunela, landsknechts + 6-stands, 2 x arquebusiers, light-artillery]
    commander: {name: Pedro Navarro}
  - units: [gendarmes, 2 x jinetes + 3-stands]
    commander: {name: Prospero Colonna}
