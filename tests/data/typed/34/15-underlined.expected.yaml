army: rc-french
points: 900
battalias:
  - units:
      - swiss-pikemen + 6-stands
      - 2 x crossbowmen
  - units:
      - gendarmes + 3-stands
      - stradiots
