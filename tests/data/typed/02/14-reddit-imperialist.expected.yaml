army: italian-wars-imperialist
points: 700
general: {name: "Marquis of Pescara", rating: 8}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 3 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - 2 x landsknecht-arquebusiers
  - commander: {name: "Antonio de Leyva"}
    units:
      - pikemen + large
      - swordsmen
      - medium-gun
  - commander: {name: "Lannoy"}
    units:
      - men-at-arms
      - 2 x stradiots
