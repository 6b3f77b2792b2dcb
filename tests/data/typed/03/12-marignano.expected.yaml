army: italian-wars-french
general: {persona: francis-i}
battalias:
  - commander: general
    units:
      - 2 x gendarmes-dordonnance
      - archers + crossbows
      - stradiots
  - commander: {name: "Florange", rating: 8}
    units:
      - 4 x swiss-pikemen
      - swiss-arquebusiers
      - 2 x medium-gun
