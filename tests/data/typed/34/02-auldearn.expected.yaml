army: ecw-montrose
general: {"persona": "marquis-of-montrose"}
battalias:
  - units:
      - irish-brigade-pikemen
      - 2 x irish-brigade-musketeers
    commander: {"persona": "alasdair-maccolla"}
  - units:
      - 2 x gordon-horse + lances
      - highlanders
    commander: {"name": "Lord Gordon"}
