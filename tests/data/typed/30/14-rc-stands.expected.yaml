army: rc-french
points: 1000
battalias:
  - units: [2 x gendarmes + 3-stands, stradiots]
  - units: [swiss-pikemen + 6-stands + attached-shot, 2 x pikemen, crossbowmen + 2-stands]
