army: italian-wars-french
points: 650
general: {persona: francis-i}
battalias:
  - commander: general
    units:
      - 2 x gendarmes-dordonnance
      - stradiots + lances
      - mounted-arquebusiers
  - commander: {name: "Fleuranges"}
    units:
      - 2 x swiss-pikemen
      - 2 x landsknecht-pikemen
      - landsknecht-arquebusiers
      - heavy-gun
