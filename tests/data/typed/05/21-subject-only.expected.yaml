army: italian-wars-imperialist
points: 550
general: {name: "Pescara"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 4 x landsknecht-pikemen
      - 2 x landsknecht-arquebusiers
      - light-gun
  - commander: {name: "Lannoy"}
    units:
      - gendarmes
      - men-at-arms
      - 2 x stradiots
