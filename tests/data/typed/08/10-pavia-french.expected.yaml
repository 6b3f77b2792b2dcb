army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - commander: {name: "La Palice"}
    units:
      - 2 x gendarmes-dordonnance
      - stradiots
      - mounted-arquebusiers
  - commander: {name: "Floranges"}
    units:
      - 3 x swiss-pikemen
      - heavy-gun
  - commander: {name: "Richard de la Pole"}
    units:
      - 2 x landsknecht-pikemen
      - landsknecht-arquebusiers + crossbows
