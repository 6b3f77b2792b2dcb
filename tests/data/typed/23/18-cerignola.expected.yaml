army: fast-spanish
general: {"name": "Gonzalo de Córdoba"}
battalias:
  - units: [2 x arquebusiers, 2 x landsknechts, sword-and-buckler, medium-gun]
    commander: {"name": "Pedro Navarro"}
  - units: [2 x gendarmes, 4 x jinetes]
    commander: {"name": "Prospero Colonna"}
