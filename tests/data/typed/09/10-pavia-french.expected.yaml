army: italian-wars-french
general: {persona: francis-i}
battalias:
  - commander: general
    units:
      - 2 x gendarmes-dordonnance
      - archers + crossbows
      - stradiots
  - commander: {name: "Robert de la Marck"}
    units:
      - 3 x swiss-pikemen
      - halberdiers
      - 2 x heavy-gun
