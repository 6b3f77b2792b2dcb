army: fast-french
battalias:
  - units: [2 x gendarmes, 2 x lancers, 2 x mounted-crossbowmen]
  - units: [3 x landsknechts, 2 x arquebusiers, medium-gun]
