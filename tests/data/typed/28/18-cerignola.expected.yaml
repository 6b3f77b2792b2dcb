army: fast-spanish
general: {"name": "Gonzalo de Córdoba"}
battalias:
  - commander: {"name": "Pedro Navarro"}
    units: [landsknechts, 2 x arquebusiers, 2 x sword-and-buckler, medium-gun]
  - commander: {"name": "Prospero Colonna"}
    units: [2 x gendarmes, 4 x jinetes]
