army: tudor-english
battalias:
  - units: [2 x billmen, 2 x bowmen, pikemen + large, arquebusiers + muskets, demi-lances, light-gun]
