army: rc-french
points: 750
battalias:
  - units: [gendarmes + 3-stands, stradiots]
  - units: [swiss-pikemen + 6-stands + attached-shot, 2 x crossbowmen]
