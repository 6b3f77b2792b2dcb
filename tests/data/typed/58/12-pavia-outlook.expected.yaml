army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, archers + crossbows, stradiots]
    commander: general
  - units: [4 x swiss-pikemen, swiss-arquebusiers, 2 x heavy-gun]
    commander: {name: Robert de la Marck}
