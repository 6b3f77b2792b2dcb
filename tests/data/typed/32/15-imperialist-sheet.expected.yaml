army: italian-wars-imperialist
battalias:
  - commander: {persona: georg-von-frundsberg}
    units: [3 x landsknecht-pikemen, landsknecht-pikemen + halberds, 2 x landsknecht-arquebusiers]
  - units: [gendarmes, men-at-arms, 2 x stradiots]
