army: italian-wars-french
points: 600
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots + lances]
  - units: [3 x swiss-pikemen, 2 x medium-gun]
