army: fast-spanish
general: {"name": "Gonzalo de Cordoba"}
battalias:
  - units: [tercio, 2 x arquebusiers, 2 x sword-and-buckler, medium-gun]
  - units: [gendarmes, 2 x lancers, 3 x jinetes]
