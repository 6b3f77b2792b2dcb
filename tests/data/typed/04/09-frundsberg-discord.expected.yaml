army: italian-wars-imperialist
points: 650
general: {name: "Pescara"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 4 x landsknecht-pikemen
      - 2 x landsknecht-arquebusiers + crossbows
  - commander: {name: "Lannoy"}
    units:
      - 2 x men-at-arms
      - stradiots
      - reiter
