army: fast-french
points: 300
battalias:
  - units: [2 x gendarmes, 2 x lancers, stradiots, mounted-crossbowmen]
  - units: [2 x swiss-pikemen, landsknechts, 2 x skirmish-crossbowmen, medium-gun]
