army: italian-wars-french
points: 800
general: {persona: francis-i}
battalias:
- commander: general
  units: [2 x gendarmes-dordonnance, archers, stradiots + lances]
- commander: {name: Florange}
  units: [4 x swiss-pikemen, swiss-arquebusiers + crossbows]
- commander: {name: Richard de la Pole}
  units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, heavy-gun]
