army: fast-imperial
battalias:
  - commander: {"name": "Frundsberg"}
    units:
      - 3 x landsknechts
      - halberdiers
  - commander: {"name": "Lannoy"}
    units:
      - 2 x lancers
      - mounted-arquebusiers
