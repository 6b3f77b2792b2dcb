# unread: 9
army: ottoman
points: 500
battalias:
  - units: [3 x azabs, 2 x medium-gun]
  - units: [2 x gonullu]
