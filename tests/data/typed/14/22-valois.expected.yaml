army: rc-french
battalias:
  - units: [2 x swiss-pikemen + 6-stands + attached-shot, crossbowmen]
  - units: [2 x gendarmes + 3-stands, stradiots]
