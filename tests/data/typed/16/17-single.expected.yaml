army: fast-french
battalias:
  - units: [2 x gendarmes, 2 x swiss-pikemen, mounted-crossbowmen, heavy-gun]
