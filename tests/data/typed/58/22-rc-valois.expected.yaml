# unread: 12
army: rc-french
points: 1000
general: {name: Lautrec}
battalias:
  - units: [2 x gendarmes + 3-stands, lancers, stradiots]
    commander: {name: Bayard}
  - units: [swiss-pikemen + 6-stands + attached-shot, 2 x halberds-and-crossbows, arquebusiers, light-artillery]
    commander: {name: Montmorency}
