army: italian-wars-imperialist
battalias:
  - commander: {"persona": "georg-von-frundsberg"}
    units: [4 x landsknecht-pikemen, 2 x landsknecht-arquebusiers]
  - commander: {"name": "Lannoy"}
    units: [gendarmes, 2 x reiter]
