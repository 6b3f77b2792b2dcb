army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - commander: {name: "Bayard"}
    units:
      - 2 x gendarmes-dordonnance
      - stradiots + lances
  - commander: {name: "Florange"}
    units:
      - 3 x swiss-pikemen
      - halberdiers
      - heavy-gun
