army: italian-wars-imperialist
points: 700
general: {name: "Charles de Lannoy"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 3 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - 2 x landsknecht-arquebusiers
  - commander: {name: "Marquis of Pescara"}
    units:
      - pikemen + large
      - 2 x swordsmen
      - medium-gun
  - commander: {name: "Charles de Bourbon"}
    units:
      - 2 x men-at-arms
      - stradiots
