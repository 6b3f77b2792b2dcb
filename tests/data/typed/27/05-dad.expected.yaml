army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [3 x highlanders, kilponts-archers]
  - units: [scottish-pikemen, 2 x scottish-musketeers]
