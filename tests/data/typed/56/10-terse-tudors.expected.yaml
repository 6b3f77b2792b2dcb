army: tudor-english
points: 400
battalias:
  - units: [2 x billmen, 2 x bowmen, pikemen + large, arquebusiers + muskets, demi-lances, light-gun]
