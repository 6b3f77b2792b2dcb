army: italian-wars-imperialist
points: 550
battalias:
  - commander: {"persona": "georg-von-frundsberg"}
    units: ["3 x landsknecht-pikemen", "landsknecht-pikemen + halberds", "2 x landsknecht-arquebusiers"]
  - units: ["men-at-arms", "2 x reiter"]
