army: italian-wars-imperialist
points: 500
general: {"persona": "georg-von-frundsberg"}
battalias:
  - units: [2 x pikemen, 2 x arquebusiers, swordsmen]
    commander: {"name": "Marquis of Pescara"}
  - units: [gendarmes, 2 x mounted-handgunners + crossbows]
