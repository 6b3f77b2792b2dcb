army: fast-french
battalias:
  - units:
      - 2 x swiss-pikemen
      - 3 x crossbowmen
      - medium-gun
  - units:
      - 3 x gendarmes
      - 3 x stradiots
