army: italian-wars-imperialist
points: 650
general: {name: Marchese di Pescara}
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers, medium-gun]
    commander: {persona: georg-von-frundsberg}
  - units: [gendarmes, men-at-arms, 2 x stradiots]
    commander: {name: Charles de Lannoy}
