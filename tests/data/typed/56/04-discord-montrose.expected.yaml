army: ecw-montrose
general: {persona: marquis-of-montrose}
battalias:
  - commander: {persona: alasdair-maccolla}
    units: [2 x irish-brigade-pikemen, 3 x irish-brigade-musketeers]
  - commander: {name: Lord Kilpont}
    units: [3 x highlanders, kilponts-archers]
  - commander: {name: Lord Gordon}
    units: [gordon-horse + lances, gordon-horse]
