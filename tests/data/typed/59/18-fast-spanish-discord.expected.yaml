army: fast-spanish
points: 300
general: {name: "Gonzalo de Cordoba"}
battalias:
  - commander: {name: "Pedro Navarro"}
    units:
      - 2 x tercio
      - sword-and-buckler
      - 2 x skirmish-arquebusiers
      - medium-gun
  - commander: {name: "Prospero Colonna"}
    units:
      - gendarmes
      - 2 x lancers
      - 2 x jinetes
      - mounted-arquebusiers
