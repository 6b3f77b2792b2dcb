army: italian-wars-imperialist
points: 600
general: {"name": "Colonna"}
battalias:
  - commander: {"persona": "georg-von-frundsberg"}
    units: [2 x landsknecht-pikemen, swordsmen]
  - units: [2 x men-at-arms, stradiots]
