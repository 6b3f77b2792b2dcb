army: italian-wars-imperialist
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: [2 x landsknecht-pikemen, swordsmen]
  - units: [gendarmes, 2 x stradiots]
