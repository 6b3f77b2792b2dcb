army: fast-french
battalias:
  - units: [2 x gendarmes, 2 x lancers, 2 x stradiots]
  - units: [2 x swiss-pikemen, halberdiers, 2 x archers, medium-gun]
