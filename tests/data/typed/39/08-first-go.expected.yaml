army: tudor-english
battalias:
  - units: [2 x billmen, 2 x bowmen, demi-lances]
