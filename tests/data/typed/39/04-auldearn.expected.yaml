army: ecw-montrose
points: 550
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
    commander: {"persona": "alasdair-maccolla"}
  - units: [2 x gordon-horse, highlanders]
    commander: {"name": "Lord Gordon"}
