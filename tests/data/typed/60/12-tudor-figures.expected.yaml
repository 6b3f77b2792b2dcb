army: tudor-english
general: {name: Lord Mountjoy, rating: 8}
battalias:
  - units: [pikemen, arquebusiers + muskets, 2 x bowmen]
    commander: {name: Sir Henry Docwra}
  - units: [2 x billmen, enlisted-irish-kern, medium-gun]
    commander: {name: Sir George Carew}
  - units: [demi-lances, 2 x border-horse]
    commander: {name: Sir Richard Wingfield}
