army: italian-wars-french
general: {"persona": "francis-i"}
battalias:
  - units:
      - 2 x gendarmes-dordonnance
      - stradiots
    commander: general
  - units:
      - 3 x swiss-pikemen
      - heavy-gun
