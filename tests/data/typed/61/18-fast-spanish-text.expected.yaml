army: fast-spanish
general: {name: "Gonzalo de Cordoba"}
battalias:
  - commander: {name: "Pedro Navarro"}
    units:
      - tercio
      - 2 x sword-and-buckler
      - 2 x skirmish-arquebusiers
      - light-gun
  - commander: {name: "Prospero Colonna"}
    units:
      - gendarmes
      - 2 x lancers
      - 3 x jinetes
