army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units: [irish-brigade-pikemen, 2 x irish-brigade-musketeers]
    commander: {"persona": "alasdair-maccolla"}
  - units: [3 x highlanders, gordon-horse]
