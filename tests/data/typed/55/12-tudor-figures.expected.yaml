army: tudor-english
points: 600
general: {name: Lord Mountjoy, rating: 9}
battalias:
- commander: {name: Sir Henry Docwra}
  units: [2 x pikemen, arquebusiers, arquebusiers + muskets, light-gun]
- commander: {name: Sir Richard Wingfield}
  units: [billmen, 2 x bowmen, enlisted-irish-kern]
- commander: {name: Sir Henry Danvers}
  units: [demi-lances, 2 x border-horse]
