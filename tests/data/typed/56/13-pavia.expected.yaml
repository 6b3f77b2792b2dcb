army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - commander: general
    units: [2 x gendarmes-dordonnance, archers + crossbows, stradiots]
  - commander: {name: Florange}
    units: [4 x swiss-pikemen, swiss-arquebusiers, 2 x heavy-gun]
