# unread: 7
army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
    commander: {"persona": "alasdair-maccolla"}
  - units: [gordon-horse + lances, 2 x highlanders]
    commander: {"name": "Lord Gordon"}
