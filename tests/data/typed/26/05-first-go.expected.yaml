# unread: 6
army: ecw-parliament
points: 400
battalias:
  - units: [2 x pikemen, 2 x musketeers]
  - units: [2 x cavalry, dragoons]
