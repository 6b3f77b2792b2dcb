army: fast-spanish
points: 350
general: {name: "Gonzalo de Córdoba"}
battalias:
  - commander: {name: "Pedro Navarro"}
    units:
      - 2 x tercio
      - landsknechts
      - 2 x sword-and-buckler
      - skirmish-arquebusiers
      - medium-gun
  - commander: {name: "Prospero Colonna"}
    units:
      - gendarmes
      - 2 x lancers
      - 2 x jinetes
      - mounted-arquebusiers
