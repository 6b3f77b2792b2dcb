army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers, 2 x highlanders]
    commander: {"persona": "alasdair-maccolla"}
  - units: [gordon-horse + lances, cavalry + carbines]
    commander: {"name": "Lord Gordon"}
