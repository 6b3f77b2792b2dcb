army: fast-spanish
general: {name: "Gonzalo de Cordoba"}
battalias:
  - units:
      - 2 x tercio
      - 2 x sword-and-buckler
      - 2 x skirmish-arquebusiers
      - medium-gun
  - units:
      - gendarmes
      - 2 x lancers
      - 3 x jinetes
