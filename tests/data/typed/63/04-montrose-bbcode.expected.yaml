army: ecw-montrose
general: {persona: marquis-of-montrose}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers, irish-brigade-pikemen + small]
    commander: {persona: alasdair-maccolla}
  - units: [3 x highlanders, kilponts-archers]
  - units: [gordon-horse + lances, gordon-horse, cavalry + carbines]
    commander: {name: Lord Gordon}
