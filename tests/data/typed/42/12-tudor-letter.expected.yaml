army: tudor-english
points: 550
general: {name: Sir Henry Bagenal}
battalias:
  - units: [2 x pikemen, arquebusiers + muskets, arquebusiers, medium-gun]
    commander: {name: Sir Richard Percy}
  - units: [2 x billmen, 2 x bowmen, enlisted-irish-kern]
    commander: general
  - units: [demi-lances, 2 x border-horse]
    commander: {name: Sir Calisthenes Brooke}
