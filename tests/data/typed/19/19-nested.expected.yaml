army: italian-wars-imperialist
general: {"name": "Marquis of Pescara"}
battalias:
  - units: [3 x landsknecht-pikemen, swordsmen]
    commander: {"persona": "georg-von-frundsberg"}
  - units: [gendarmes, 2 x mounted-handgunners + crossbows]
    commander: {"name": "Charles de Lannoy"}
