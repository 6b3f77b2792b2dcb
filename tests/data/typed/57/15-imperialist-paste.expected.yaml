army: italian-wars-imperialist
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers]
    commander: {persona: georg-von-frundsberg}
  - units: [pikemen + large, arquebusiers, swordsmen]
    commander: {name: Pescara}
  - units: [2 x men-at-arms, 2 x stradiots]
    commander: {name: Lannoy}
