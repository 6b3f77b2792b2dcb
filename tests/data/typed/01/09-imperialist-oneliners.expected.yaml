army: italian-wars-imperialist
general: {name: "Charles de Lannoy"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 3 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - 2 x landsknecht-arquebusiers
      - medium-gun
  - commander: {name: "Pescara"}
    units:
      - 2 x pikemen + large
      - 2 x arquebusiers
      - swordsmen
  - commander: {name: "Bourbon"}
    units:
      - gendarmes
      - men-at-arms
      - 2 x stradiots
