army: fast-spanish
general: {"name": "Gonzalo de Córdoba"}
battalias:
  - units: [2 x tercio, 2 x sword-and-buckler, skirmish-arquebusiers, medium-gun]
  - units: [3 x jinetes, 2 x lancers, gendarmes]
