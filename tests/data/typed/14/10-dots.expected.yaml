army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots + lances]
    commander: general
  - units: [3 x swiss-pikemen, heavy-gun]
    commander: {"name": "Anne de Montmorency"}
