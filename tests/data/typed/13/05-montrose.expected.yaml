# unread: 9
army: ecw-montrose
points: 450
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: ["2 x highlanders", "kilponts-archers"]
  - units: ["scottish-pikemen", "2 x scottish-musketeers"]
