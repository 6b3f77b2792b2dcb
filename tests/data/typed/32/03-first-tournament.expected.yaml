# unread: 12
army: ecw-parliament
points: 500
general: {persona: earl-of-essex}
battalias:
  - units: [pikemen + large, 2 x musketeers, light-gun]
  - units: [cuirassiers + lifeguard, 2 x cavalry + carbines]
