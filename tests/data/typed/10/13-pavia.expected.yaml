army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - commander: "general"
    units:
      - 2 x gendarmes-dordonnance
      - stradiots
  - commander: {"name": "Floranges"}
    units:
      - 3 x swiss-pikemen
      - heavy-gun
