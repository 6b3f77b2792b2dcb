# unread: 6
army: ecw-montrose
battalias:
  - units: [2 x highlanders, kilponts-archers]
  - units: [scottish-pikemen + small, 2 x scottish-musketeers, light-gun]
