# unread: 5
army: notes-imperial
battalias:
  - units: [2 x arquebus-regiment, pikemen]
  - units: [2 x mounted-arquebusiers, croats]
