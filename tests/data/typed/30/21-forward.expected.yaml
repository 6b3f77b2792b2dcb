army: italian-wars-imperialist
battalias:
  - units: [4 x landsknecht-pikemen, landsknecht-arquebusiers + crossbows]
    commander: {persona: georg-von-frundsberg}
  - units: [men-at-arms, 2 x reiter]
