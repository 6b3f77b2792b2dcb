army: italian-wars-imperialist
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: [2 x landsknecht-pikemen, 2 x landsknecht-arquebusiers]
  - units: [gendarmes, 2 x reiter]
