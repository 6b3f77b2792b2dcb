army: italian-wars-french
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, archers + longbows, stradiots]
    commander: general
  - units: [3 x swiss-pikemen, halberdiers, heavy-gun]
    commander: {name: Florange}
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, light-gun]
    commander: {name: Richard de la Pole}
