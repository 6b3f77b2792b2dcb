# unread: 4
army: ecw-parliament
general: {persona: william-waller}
battalias:
  - units: [2 x pikemen, 3 x musketeers]
  - units: [cuirassiers, 2 x cavalry + carbines]
