army: fast-spanish
general: {"name": "Gonzalo de Córdoba"}
battalias:
  - commander: {"name": "Pedro Navarro"}
    units:
      - 2 x tercio
      - sword-and-buckler
      - light-gun
  - commander: {"name": "Prospero Colonna"}
    units:
      - gendarmes
      - 2 x jinetes
