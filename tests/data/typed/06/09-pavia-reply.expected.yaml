army: italian-wars-imperialist
points: 600
general: {name: "Charles de Lannoy"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 4 x landsknecht-pikemen
      - 2 x landsknecht-arquebusiers
  - commander: {name: "Marquis of Pescara"}
    units:
      - pikemen + large
      - arquebusiers
      - swordsmen
  - commander: {name: "Duke of Bourbon"}
    units:
      - men-at-arms
      - 2 x stradiots
