army: tudor-english
points: 600
general: {name: Earl of Surrey}
battalias:
  - units: [2 x billmen, 2 x bowmen, light-gun]
    commander: {name: Lord Thomas Howard}
  - units: [pikemen + large, arquebusiers + muskets, swordsmen]
    commander: {name: Sir Edward Stanley}
  - units: [demi-lances, 2 x border-horse]
    commander: {name: Lord Dacre}
