army: fast-spanish
battalias:
  - units: [2 x gendarmes, 2 x lancers, 2 x jinetes]
  - units: [2 x pikemen, 3 x arquebusiers, heavy-gun]
