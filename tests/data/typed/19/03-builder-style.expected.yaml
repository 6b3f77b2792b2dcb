army: ecw-montrose
points: 500
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [3 x highlanders, kilponts-archers]
  - units: [scottish-pikemen + small, 2 x scottish-musketeers]
