army: fast-french
points: 300
battalias:
  - units: [3 x gendarmes, lancers, 2 x stradiots]
  - units: [2 x swiss-pikemen, halberdiers, 2 x archers, heavy-gun]
