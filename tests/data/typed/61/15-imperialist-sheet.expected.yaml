army: italian-wars-imperialist
points: 600
general: {persona: georg-von-frundsberg}
battalias:
  - commander: {name: "Marx Sittich"}
    units:
      - 3 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - 2 x landsknecht-arquebusiers + crossbows
      - medium-gun
  - commander: {name: "Charles de Lannoy"}
    units:
      - gendarmes
      - 2 x men-at-arms
      - stradiots
