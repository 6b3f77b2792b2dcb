army: italian-wars-imperialist
points: 550
general: {name: Pescara}
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers]
    commander: {persona: georg-von-frundsberg}
  - units: [men-at-arms, 2 x reiter, stradiots]
    commander: {name: Lannoy}
