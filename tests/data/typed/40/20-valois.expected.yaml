army: rc-french
points: 1000
battalias:
  - units: [pikemen, 2 x swiss-pikemen + 6-stands]
  - units: [2 x gendarmes + 3-stands, stradiots]
