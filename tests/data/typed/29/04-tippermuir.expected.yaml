# unread: 11
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - commander: {"name": "Lord Kilpont"}
    units: [kilponts-archers, 2 x highlanders]
  - units: [scottish-pikemen, 2 x scottish-musketeers]
