army: fast-french
battalias:
  - units: ["2 x swiss-pikemen", "2 x archers", "halberdiers", "medium-gun"]
  - units: ["2 x gendarmes", "2 x mounted-crossbowmen"]
