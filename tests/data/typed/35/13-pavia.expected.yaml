army: italian-wars-imperialist
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: ["3 x landsknecht-pikemen", "2 x landsknecht-arquebusiers"]
  - units: ["men-at-arms", "reiter"]
