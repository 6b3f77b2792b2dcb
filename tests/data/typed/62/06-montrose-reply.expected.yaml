# unread: 15
army: ecw-montrose
points: 650
general: {persona: marquis-of-montrose}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
    commander: {persona: alasdair-maccolla}
  - units: [2 x highlanders, scottish-pikemen + small, kilponts-archers]
    commander: {name: Patrick Graham of Inchbrakie}
  - units: [2 x gordon-horse + lances]
    commander: {name: Lord Gordon}
