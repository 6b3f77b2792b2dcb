army: italian-wars-french
general: {"name": "Lautrec", "rating": 7}
battalias:
  - commander: {"name": "Montmorency"}
    units: [4 x swiss-pikemen, swiss-arquebusiers + crossbows]
  - commander: {"name": "Lescun"}
    units: [gendarmes-dordonnance, 2 x stradiots + lances]
