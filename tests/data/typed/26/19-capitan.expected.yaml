army: fast-spanish
points: 300
general: {"name": "Gonzalo de Cordoba"}
battalias:
  - commander: {"name": "Prospero Colonna"}
    units: [2 x tercio, 2 x sword-and-buckler, 2 x jinetes]
