army: italian-wars-french
points: 750
general: {persona: francis-i}
battalias:
  - commander: general
    units:
      - 2 x gendarmes-dordonnance
      - archers + crossbows
      - stradiots
  - commander: {name: "Robert de la Marck"}
    units:
      - 2 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - landsknecht-arquebusiers
  - commander: {name: "Anne de Montmorency"}
    units:
      - 3 x swiss-pikemen
      - 2 x heavy-gun
