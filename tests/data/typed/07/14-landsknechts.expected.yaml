army: italian-wars-imperialist
points: 650
general: {name: "Marquis of Pescara"}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units:
      - 3 x landsknecht-pikemen
      - landsknecht-pikemen + halberds
      - 2 x landsknecht-arquebusiers
      - medium-gun
  - commander: {name: "Charles de Lannoy"}
    units:
      - gendarmes
      - 2 x men-at-arms
      - stradiots
