army: fast-french
battalias:
  - units: [2 x swiss-pikemen, 2 x skirmish-crossbowmen, 2 x light-gun]
  - units: [3 x gendarmes, 3 x mounted-crossbowmen]
