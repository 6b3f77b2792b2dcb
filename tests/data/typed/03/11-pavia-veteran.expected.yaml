army: italian-wars-imperialist
points: 650
general: {name: "Charles de Lannoy"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 4 x landsknecht-pikemen
      - 2 x landsknecht-arquebusiers
      - heavy-gun
  - commander: {name: "Pescara"}
    units:
      - 2 x pikemen + large
      - 2 x arquebusiers
      - swordsmen
  - commander: {name: "Bourbon"}
    units:
      - gendarmes
      - men-at-arms
      - stradiots
