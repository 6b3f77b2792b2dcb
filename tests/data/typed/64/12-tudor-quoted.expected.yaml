army: tudor-english
points: 500
general: {name: Sir Henry Bagenal}
battalias:
  - units: [2 x pikemen, arquebusiers + muskets, arquebusiers + small, light-gun]
    commander: {name: Sir Richard Percy}
  - units: [billmen, bowmen, 2 x enlisted-irish-kern]
    commander: {name: Sir Thomas Wingfield}
  - units: [demi-lances, 2 x border-horse]
    commander: {name: Sir Calisthenes Brooke}
