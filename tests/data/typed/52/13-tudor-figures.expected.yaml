army: tudor-english
general: {name: Sir Henry Bagenal, rating: 8}
battalias:
  - commander: {name: Sir Richard Percy}
    units: [2 x pikemen, arquebusiers, arquebusiers + muskets, light-gun]
  - commander: {name: Sir Thomas Wingfield}
    units: [2 x billmen, bowmen, enlisted-irish-kern]
  - commander: {name: Sir Calisthenes Brooke}
    units: [demi-lances, 2 x border-horse]
