army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots]
  - units: [2 x swiss-pikemen, swiss-arquebusiers, heavy-gun]
