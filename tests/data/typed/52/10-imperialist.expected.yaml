army: italian-wars-imperialist
general: {name: Charles de Lannoy}
battalias:
  - commander: {persona: georg-von-frundsberg}
    units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers, medium-gun]
  - units: [2 x men-at-arms, stradiots, mounted-handgunners + crossbows]
