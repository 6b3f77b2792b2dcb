army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots + lances]
    commander: general
  - units: [4 x swiss-pikemen, swiss-arquebusiers + crossbows]
    commander: {name: Fleuranges}
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, 2 x heavy-gun]
    commander: {name: Richard de la Pole}
