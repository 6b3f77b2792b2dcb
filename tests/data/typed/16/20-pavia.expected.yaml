army: italian-wars-imperialist
points: 500
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers, swordsmen]
    commander: "general"
  - units: [gendarmes, men-at-arms, reiter]
    commander: {"name": "Lannoy"}
