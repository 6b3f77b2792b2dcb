army: fast-french
battalias:
  - units: [2 x gendarmes, 2 x lancers, 2 x stradiots]
  - units: [3 x swiss-pikemen, 2 x archers, light-gun]
