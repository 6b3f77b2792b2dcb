army: italian-wars-imperialist
general: {name: "Pescara"}
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers]
    commander: {persona: georg-von-frundsberg}
  - units: [men-at-arms, 2 x reiter]
    commander: {name: "Lannoy"}
