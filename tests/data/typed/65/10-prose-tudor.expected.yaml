army: tudor-english
points: 500
general: {name: Earl of Surrey}
battalias:
  - units: [2 x billmen, 2 x bowmen, light-gun]
    commander: {name: Sir Edward Stanley}
  - units: [demi-lances, 3 x border-horse]
    commander: {name: Lord Dacre}
