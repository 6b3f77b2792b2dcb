army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - commander: general
    units: [2 x gendarmes-dordonnance, archers, stradiots]
  - commander: {name: Florange}
    units: [3 x swiss-pikemen, heavy-gun]
  - commander: {name: Richard de la Pole}
    units: [2 x landsknecht-pikemen, landsknecht-arquebusiers]
