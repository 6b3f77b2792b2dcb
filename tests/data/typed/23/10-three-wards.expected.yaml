army: tudor-english
general: {"name": "Duke of Norfolk"}
battalias:
  - units: [2 x border-horse]
  - units: [2 x billmen, 2 x bowmen]
  - units: [pikemen, arquebusiers + muskets]
