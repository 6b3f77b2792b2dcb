army: italian-wars-imperialist
points: 650
general: {name: Charles de Lannoy}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers]
  - commander: {name: Pescara}
    units: [gendarmes, 2 x men-at-arms, 2 x stradiots]
