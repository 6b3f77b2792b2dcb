army: fast-french
general: {"name": "Bayard"}
battalias:
  - units:
      - gendarmes
      - 2 x lancers
      - stradiots
  - units:
      - 2 x pikemen
      - 2 x archers
