# unread: 11
army: ecw-montrose
points: 750
general: {persona: marquis-of-montrose}
battalias:
  - units: [2 x irish-brigade-pikemen, 3 x irish-brigade-musketeers]
    commander: {persona: alasdair-maccolla}
  - units: [3 x highlanders, kilponts-archers]
    commander: {name: Lord Kilpont}
  - units: [gordon-horse + lances, gordon-horse]
    commander: {name: Lord Gordon}
