army: italian-wars-french
battalias:
  - {"units": ["2 x swiss-pikemen", "halberdiers"]}
  - {"units": ["2 x gendarmes-dordonnance", "mounted-arquebusiers"]}
