army: rc-french
general: {"name": "Enghien"}
battalias:
  - units: [swiss-pikemen + 6-stands, 2 x pikemen, arquebusiers]
  - units: [2 x gendarmes, stradiots]
