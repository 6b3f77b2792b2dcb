army: tudor-english
points: 400
battalias:
  - units: [2 x pikemen, arquebusiers + muskets, swordsmen]
  - units: [2 x enlisted-irish-kern, 2 x border-horse]
