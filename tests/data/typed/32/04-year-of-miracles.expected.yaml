army: ecw-montrose
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers, irish-brigade-pikemen + small, irish-brigade-musketeers]
  - commander: {name: Lord Aboyne}
    units: [scottish-pikemen, 2 x scottish-musketeers, 2 x highlanders]
  - commander: {name: Lord Gordon}
    units: [gordon-horse + lances, gordon-horse]
