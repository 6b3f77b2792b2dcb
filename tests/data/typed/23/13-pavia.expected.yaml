army: italian-wars-imperialist
general: {"name": "Charles de Lannoy"}
battalias:
  - units: [2 x landsknecht-pikemen, landsknecht-pikemen + halberds]
    commander: {"persona": "georg-von-frundsberg"}
  - units: [pikemen, arquebusiers, swordsmen]
    commander: {"name": "Pescara"}
