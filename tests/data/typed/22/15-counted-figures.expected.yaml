army: italian-wars-imperialist
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers]
    commander: "general"
  - units: [men-at-arms, 2 x reiter]
