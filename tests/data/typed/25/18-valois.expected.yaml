army: rc-french
battalias:
  - units: [2 x gendarmes + 3-stands, stradiots]
  - units: [swiss-pikemen + 8-stands, 2 x crossbowmen]
