army: fast-french
battalias:
  - units:
      - 2 x gendarmes
      - mounted-crossbowmen
  - units:
      - 2 x swiss-pikemen
      - crossbowmen
      - medium-gun
