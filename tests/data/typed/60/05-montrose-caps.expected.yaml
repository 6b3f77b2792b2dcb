# unread: 12
army: ecw-montrose
points: 700
general: {persona: marquis-of-montrose}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
    commander: {persona: alasdair-maccolla}
  - units: [3 x highlanders, kilponts-archers]
    commander: {name: Lord Kilpont}
  - units: [2 x gordon-horse + lances]
    commander: {name: Lord Gordon}
