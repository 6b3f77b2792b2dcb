army: tudor-english
points: 550
general: {name: Earl of Surrey, rating: 8}
battalias:
  - units: [2 x billmen, 2 x bowmen, light-gun]
    commander: {name: Lord Thomas Howard}
  - units: [pikemen + large, arquebusiers + muskets, enlisted-irish-kern]
    commander: general
  - units: [demi-lances, 2 x border-horse]
    commander: {name: Lord Dacre}
