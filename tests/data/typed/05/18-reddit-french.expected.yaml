army: italian-wars-french
points: 650
general: {persona: francis-i}
battalias:
  - commander: {name: "Bayard"}
    units:
      - 2 x gendarmes-dordonnance
      - stradiots + lances
  - commander: {name: "Floranges"}
    units:
      - 3 x swiss-pikemen
      - 2 x landsknecht-pikemen
      - landsknecht-arquebusiers
      - heavy-gun
