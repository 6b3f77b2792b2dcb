army: italian-wars-imperialist
points: 650
general: {name: Charles de Lannoy}
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers]
    commander: {persona: georg-von-frundsberg}
  - units: [pikemen + large, arquebusiers, swordsmen]
    commander: {name: Pescara}
  - units: [men-at-arms, 2 x stradiots]
