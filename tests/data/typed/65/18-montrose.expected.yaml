army: ecw-montrose
points: 700
general: {persona: marquis-of-montrose}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers, irish-brigade-pikemen + small]
    commander: {persona: alasdair-maccolla}
  - units: [3 x highlanders, kilponts-archers]
    commander: {name: Lord Kilpont}
  - units: [gordon-horse + lances, gordon-horse, cavalry]
    commander: {name: Lord Gordon}
