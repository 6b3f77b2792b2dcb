army: italian-wars-imperialist
points: 600
general: {name: Charles de Lannoy}
battalias:
  - units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers, heavy-gun]
    commander: {persona: georg-von-frundsberg}
  - units: [2 x men-at-arms, reiter, stradiots]
    commander: {name: Charles de Bourbon}
