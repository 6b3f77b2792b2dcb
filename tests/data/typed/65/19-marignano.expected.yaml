army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, archers + crossbows, stradiots + lances]
    commander: general
  - units: [4 x landsknecht-pikemen, 2 x landsknecht-arquebusiers, 2 x heavy-gun]
    commander: {name: Claude de Guise}
