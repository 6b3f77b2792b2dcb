army: ecw-montrose
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers, irish-brigade-musketeers + small]
  - commander: {name: Earl of Airlie}
    units: [scottish-pikemen, 2 x scottish-musketeers, highlanders]
  - commander: {name: Lord Gordon}
    units: [2 x gordon-horse, cavalry + carbines]
