# unread: 8
army: ecw-parliament
general: {"persona": "earl-of-essex"}
battalias:
  - units: [2 x pikemen, 3 x musketeers]
  - units: [cuirassiers, 2 x cavalry]
