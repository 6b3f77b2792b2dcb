# unread: 10
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [3 x highlanders, kilponts-archers]
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
