# unread: 6
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [3 x highlanders, kilponts-archers]
  - units: [2 x gordon-horse]
