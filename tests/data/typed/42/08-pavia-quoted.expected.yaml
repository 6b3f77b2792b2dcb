army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, archers + crossbows, stradiots]
    commander: general
  - units: [4 x swiss-pikemen, swiss-arquebusiers]
    commander: {name: Florange}
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, heavy-gun]
    commander: {name: Richard de la Pole}
