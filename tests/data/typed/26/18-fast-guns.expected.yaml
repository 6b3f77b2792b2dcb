army: fast-french
battalias:
  - units: [2 x gendarmes, 2 x swiss-pikemen, 2 x crossbowmen]
  - units: [2 x landsknechts, 3 x archers, heavy-gun]
