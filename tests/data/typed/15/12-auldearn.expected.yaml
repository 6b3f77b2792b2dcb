# unread: 9
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [3 x highlanders, kilponts-archers]
    commander: {"name": "Lord Kilpont"}
  - units: [2 x scottish-musketeers, light-gun]
