army: fast-french
battalias:
  - units: [2 x gendarmes, 2 x swiss-pikemen, stradiots, light-gun]
  - units: [2 x pikemen, 3 x arquebusiers, halberdiers]
