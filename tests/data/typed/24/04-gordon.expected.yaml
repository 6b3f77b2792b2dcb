army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - commander: {"persona": "alasdair-maccolla"}
    units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers, 2 x highlanders]
  - commander: {"name": "Lord Gordon"}
    units: [gordon-horse + lances, cavalry]
