army: ecw-montrose
points: 300
general: {persona: marquis-of-montrose}
battalias:
  - units: [2 x highlanders, kilponts-archers, scottish-pikemen + small]
    commander: general
