army: italian-wars-imperialist
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-arquebusiers]
    commander: {"persona": "georg-von-frundsberg"}
  - units: [men-at-arms, 2 x stradiots]
    commander: {"name": "Charles de Lannoy"}
