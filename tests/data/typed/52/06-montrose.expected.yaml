army: ecw-montrose
points: 700
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units: [2 x irish-brigade-pikemen, 3 x irish-brigade-musketeers]
  - commander: {name: Patrick Graham of Inchbrakie}
    units: [scottish-pikemen, 2 x scottish-musketeers, 2 x highlanders]
  - commander: {name: Lord Gordon}
    units: [gordon-horse + lances, gordon-horse]
