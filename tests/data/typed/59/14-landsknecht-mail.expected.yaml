army: italian-wars-imperialist
points: 600
general: {name: "Charles de Lannoy"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 3 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - 2 x landsknecht-arquebusiers + crossbows
      - medium-gun
  - commander: {name: "Charles de Bourbon"}
    units:
      - men-at-arms
      - 2 x reiter
      - stradiots
