army: tudor-english
points: 500
battalias:
  - units: [2 x billmen, 2 x bowmen, light-gun]
  - units: [2 x pikemen + large, arquebusiers, arquebusiers + muskets]
  - units: [demi-lances, 2 x border-horse]
