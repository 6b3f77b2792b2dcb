army: italian-wars-french
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, archers + crossbows, stradiots]
    commander: general
  - units: [4 x swiss-pikemen, swiss-arquebusiers, heavy-gun]
    commander: {name: Fleuranges}
