army: italian-wars-french
general: {"name": "Lautrec"}
battalias:
  - commander: {"name": "Montmorency"}
    units: [4 x swiss-pikemen, swiss-arquebusiers]
  - commander: {"name": "Lescun"}
    units: [2 x gendarmes-dordonnance, archers + crossbows]
