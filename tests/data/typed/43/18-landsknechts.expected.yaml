army: italian-wars-imperialist
points: 700
general: {"name": "Charles de Lannoy"}
battalias:
  - units: ["3 x landsknecht-pikemen", "landsknecht-pikemen + halberds", "2 x landsknecht-arquebusiers", "medium-gun"]
    commander: {"persona": "georg-von-frundsberg"}
  - units: ["2 x men-at-arms", "stradiots", "mounted-handgunners + crossbows"]
    commander: {"name": "Charles de Bourbon"}
