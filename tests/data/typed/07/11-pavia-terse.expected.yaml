army: italian-wars-french
points: 700
general: {persona: francis-i}
battalias:
  - units:
      - 2 x gendarmes-dordonnance
      - stradiots
      - mounted-arquebusiers
  - units:
      - 4 x swiss-pikemen
      - swiss-arquebusiers + crossbows
  - units:
      - 2 x landsknecht-pikemen
      - landsknecht-arquebusiers
      - 2 x heavy-gun
