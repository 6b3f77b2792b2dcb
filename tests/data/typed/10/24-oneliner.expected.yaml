army: fast-imperial
battalias:
  - units:
      - 2 x landsknechts
      - blood-flag
      - 2 x skirmish-arquebusiers
      - reiters
