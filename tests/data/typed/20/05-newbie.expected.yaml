# unread: 7
army: ecw-parliament
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen + large, 2 x musketeers]
  - units: [cuirassiers, 2 x cavalry]
