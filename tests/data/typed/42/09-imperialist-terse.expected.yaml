army: italian-wars-imperialist
general: {name: Lannoy, rating: 8}
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers]
    commander: {persona: georg-von-frundsberg}
  - units: [2 x pikemen + large, 2 x arquebusiers, swordsmen, light-gun]
    commander: {name: Pescara}
  - units: [gendarmes, men-at-arms, 2 x stradiots]
