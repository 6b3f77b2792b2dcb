army: ecw-montrose
points: 800
general: {persona: marquis-of-montrose}
battalias:
  - units: [irish-brigade-pikemen + small, 2 x irish-brigade-musketeers, irish-brigade-pikemen, irish-brigade-musketeers]
    commander: {persona: alasdair-maccolla}
  - units: [3 x highlanders, kilponts-archers]
    commander: general
  - units: [gordon-horse + lances, gordon-horse, cavalry + carbines]
    commander: {name: Lord Aboyne}
