army: rc-french
battalias:
  - units: ["2 x gendarmes + 3-stands", "stradiots"]
  - units: ["swiss-pikemen + 6-stands", "2 x crossbowmen"]
