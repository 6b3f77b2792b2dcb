army: italian-wars-french
battalias:
  - units: [gendarmes-dordonnance, 2 x mounted-arquebusiers]
  - units: [2 x landsknecht-pikemen + halberds, medium-gun]
