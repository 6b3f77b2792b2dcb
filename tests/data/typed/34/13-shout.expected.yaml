army: fast-imperial
battalias:
  - units:
      - 3 x landsknechts
      - blood-flag
      - 2 x halberdiers
  - units:
      - 3 x reiters
      - 3 x lancers
