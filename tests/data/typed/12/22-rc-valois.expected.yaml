army: rc-french
points: 1000
battalias:
  - units: ["swiss-pikemen + 6-stands", "2 x pikemen", "crossbowmen"]
  - units: ["2 x gendarmes + 3-stands", "stradiots"]
