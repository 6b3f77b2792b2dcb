army: tudor-english
points: 300
general: {name: Earl of Surrey}
battalias:
  - units: [2 x billmen, 2 x bowmen, demi-lances, border-horse, light-gun]
    commander: general
