# unread: 5
army: ecw-montrose
points: 400
battalias:
  - {"units": ["3 x highlanders", "kilponts-archers"]}
  - {"units": ["2 x gordon-horse + lances"]}
