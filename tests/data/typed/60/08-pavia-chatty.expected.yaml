army: italian-wars-french
general: {persona: francis-i}
battalias:
  - units: [2 x gendarmes-dordonnance, stradiots, mounted-arquebusiers]
    commander: general
  - units: [4 x swiss-pikemen, swiss-arquebusiers]
    commander: {name: Floranges}
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers + crossbows, heavy-gun]
    commander: {name: Richard de la Pole}
