army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - commander: {"persona": "alasdair-maccolla"}
    units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
  - commander: {"name": "Lord Gordon"}
    units: [2 x gordon-horse, 2 x highlanders]
