# unread: 7
army: fast-spanish
battalias:
  - units: [2 x tercio, pikemen, 2 x skirmish-crossbowmen, light-gun]
  - units: [4 x jinetes, 2 x mounted-arquebusiers]
