# unread: 7
army: notes-swedish
battalias:
  - units: [2 x regiment, musketeers]
  - units: [2 x cuirassiers]
