army: fast-spanish
battalias:
  - units:
      - 2 x tercio
      - 3 x skirmish-arquebusiers
      - light-gun
  - units:
      - 3 x lancers
      - 3 x jinetes
